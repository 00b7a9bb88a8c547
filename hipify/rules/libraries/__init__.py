"""Rules for cuBLAS, cuSPARSE and the other libraries."""
