"""Rules for the runtime and driver APIs."""
