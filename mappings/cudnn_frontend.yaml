version: 1
library: cudnn_frontend
title: cudnn-frontend
link: [MIOpen]
before: host_halves.h
unchanged: [cudnn_frontend]

# The support header declares the namespace, so no name changes.
headers:
  cudnn_frontend.h: {support: frontend.h}

unsupported:
  - reason: this kind of node is not implemented
    instead: Split the graph there, and do the step with a classic cuDNN call or a kernel
    names: [
      "cudnn_frontend::graph::BN_finalize_attributes", "cudnn_frontend::graph::Genstats_attributes",
      "cudnn_frontend::graph::DBN_weight_attributes",
      "cudnn_frontend::graph::AdaLayernorm_attributes",
      "cudnn_frontend::graph::AdaLayernorm_backward_attributes",
      "cudnn_frontend::graph::Custom_reduction_attributes", "cudnn_frontend::graph::Rng_attributes",
      "cudnn_frontend::graph::Resample_attributes", "cudnn_frontend::graph::Reshape_attributes",
      "cudnn_frontend::graph::Transpose_attributes", "cudnn_frontend::graph::RoPE_attributes",
      "cudnn_frontend::graph::RoPE_backward_attributes",
      "cudnn_frontend::graph::Softmax_attributes",
      "cudnn_frontend::graph::DiagonalBandMask_attributes",
      "cudnn_frontend::graph::Slice_attributes", "cudnn_frontend::graph::PagedCacheLoad_attributes",
      "cudnn_frontend::graph::Concatenate_attributes",
      "cudnn_frontend::graph::Moe_grouped_matmul_attributes",
      "cudnn_frontend::graph::Moe_grouped_matmul_bwd_attributes"
    ]
  - reason: graphs do not compute in 8-bit or 4-bit floating point here
    instead: Use half or bfloat16
    names: [
      "cudnn_frontend::graph::Matmul_fp8_attributes", "cudnn_frontend::graph::SDPA_fp8_attributes",
      "cudnn_frontend::graph::SDPA_fp8_backward_attributes",
      "cudnn_frontend::graph::Block_scale_quantize_attributes",
      "cudnn_frontend::graph::Block_scale_dequantize_attributes"
    ]
  - reason: this option of a node or a tensor is not implemented
    instead: Pad the tensors, or express the option with a bias, a mask or further nodes
    members: [
      set_ragged_offset, set_ragged_offset_multiplier, set_reordering_type,
      set_vector_count_and_dimension, set_m_override, set_n_override, set_k_override,
      set_peer_stats, set_group_offset, set_stats_use_log2, set_logit_max, set_score_sum_exp,
      set_max_total_seq_len_q, set_max_total_seq_len_kv, set_block_mask, set_cu_seq_len_q,
      set_cu_seq_len_kv, set_score_mod, set_score_mod_bprop, set_rng_dump,
      set_paged_attention_k_table, set_paged_attention_v_table, set_paged_attention_max_seq_len_kv,
      set_sink_token, set_dsink_token, set_override_shape_enabled
    ]
  - reason: a graph runs node by node here, so it has no engines and no native CUDA graph
    instead: Use `build` and `execute`, which may be captured on a stream
    members: [
      get_engine_count, get_knobs_for_engine, create_execution_plan, get_engine_and_knobs_at_index,
      populate_cuda_graph, update_cuda_graph
    ]
  - reason: the builders of version 0 wrap cuDNN's backend API, which is not converted
    instead: Describe the graph with cudnn_frontend::graph::Graph
    names: [
      "cudnn_frontend::Tensor", "cudnn_frontend::TensorBuilder", "cudnn_frontend::ConvDescBuilder",
      "cudnn_frontend::PointWiseDescBuilder", "cudnn_frontend::MatMulDescBuilder",
      "cudnn_frontend::ReductionDescBuilder", "cudnn_frontend::ResampleDescBuilder",
      "cudnn_frontend::RngDescBuilder", "cudnn_frontend::Operation",
      "cudnn_frontend::OperationBuilder", "cudnn_frontend::OperationGraph",
      "cudnn_frontend::OperationGraphBuilder", "cudnn_frontend::EngineBuilder",
      "cudnn_frontend::EngineConfigBuilder", "cudnn_frontend::EngineConfigList",
      "cudnn_frontend::EngineConfigGenerator", "cudnn_frontend::EngineHeuristicsBuilder",
      "cudnn_frontend::EngineFallbackListBuilder", "cudnn_frontend::ExecutionPlan",
      "cudnn_frontend::ExecutionPlanBuilder", "cudnn_frontend::ExecutionPlanCache",
      "cudnn_frontend::VariantPackBuilder", "cudnn_frontend::cudnnException",
      "cudnn_frontend::get_heuristics_list"
    ]
