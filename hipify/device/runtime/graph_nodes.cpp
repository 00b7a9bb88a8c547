// Adding each kind of graph node, and reading and changing its parameters.
#include "runtime/graph.h"

namespace {

template <class Kind> Kind &work_of(hipGraphNode_t node) {
  return deref(std::get_if<Kind>(&Node::from(node).work));
}

void replace_work(Node &node, Work work) {
  require(node.work.index() == work.index());
  node.work = std::move(work);
}

ChildGraphWork child_work(hipGraph_t graph) { return {Graph::from(graph).clone()}; }

HostWork host_work(const hipHostNodeParams &call) {
  require(call.fn);
  return {call};
}

AllocateWork allocate_work(hipMemAllocNodeParams &parameters) {
  graph_allocation(parameters.bytesize, parameters.dptr);
  return parameters;
}

Work general_work(hipGraphNodeParams &parameters) {
  switch (parameters.type) {
    case hipGraphNodeTypeEmpty: return EmptyWork{};
    case hipGraphNodeTypeKernel: return kernel_work(parameters.kernel);
    case hipGraphNodeTypeMemcpy: return parameters.memcpy.copyParams;
    case hipGraphNodeTypeMemset: return parameters.memset;
    case hipGraphNodeTypeHost: return host_work(parameters.host);
    case hipGraphNodeTypeGraph: return child_work(parameters.graph.graph);
    case hipGraphNodeTypeEventRecord: return RecordWork{parameters.eventRecord.event};
    case hipGraphNodeTypeWaitEvent: return WaitWork{parameters.eventWait.event};
    case hipGraphNodeTypeMemAlloc: return allocate_work(parameters.alloc);
    case hipGraphNodeTypeMemFree: return FreeWork{parameters.free.dptr};
    default: unsupported(format("graph nodes of type %d", parameters.type));
  }
}

}  // namespace

// Each kind of node has up to three functions that make the same work from the same parameters.
#define ADD_NODE(name, work, ...)                                                             \
  hipError_t name(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *dependencies, \
                  size_t count __VA_OPT__(, ) __VA_ARGS__) {                                  \
    return api(                                                                               \
        [&] { deref(node) = Graph::from(graph).add(work, node_list(dependencies, count)); }); \
  }
#define SET_NODE(name, work, ...)                              \
  hipError_t name(hipGraphNode_t node, __VA_ARGS__) {          \
    return api([&] { replace_work(Node::from(node), work); }); \
  }
#define SET_EXECUTABLE_NODE(name, work, ...)                                                    \
  hipError_t name(hipGraphExec_t executable, hipGraphNode_t node, __VA_ARGS__) {                \
    return api([&] { replace_work(Executable::from(executable).graph->copy_of(node), work); }); \
  }
#define NODE_FUNCTIONS(add, set, set_executable, work, ...) \
  ADD_NODE(add, work, __VA_ARGS__)                          \
  SET_NODE(set, work, __VA_ARGS__)                          \
  SET_EXECUTABLE_NODE(set_executable, work, __VA_ARGS__)

extern "C" {

// clang-format off
NODE_FUNCTIONS(hipGraphAddNode, hipGraphNodeSetParams, hipGraphExecNodeSetParams,
               general_work(deref(parameters)), hipGraphNodeParams* parameters)

NODE_FUNCTIONS(hipGraphAddKernelNode, hipGraphKernelNodeSetParams, hipGraphExecKernelNodeSetParams,
               kernel_work(deref(parameters)), const hipKernelNodeParams* parameters)

NODE_FUNCTIONS(hipGraphAddMemsetNode, hipGraphMemsetNodeSetParams, hipGraphExecMemsetNodeSetParams,
               deref(fill), const hipMemsetParams* fill)

NODE_FUNCTIONS(hipGraphAddHostNode, hipGraphHostNodeSetParams, hipGraphExecHostNodeSetParams,
               host_work(deref(call)), const hipHostNodeParams* call)

NODE_FUNCTIONS(hipGraphAddEventRecordNode, hipGraphEventRecordNodeSetEvent,
               hipGraphExecEventRecordNodeSetEvent, RecordWork{event}, hipEvent_t event)

NODE_FUNCTIONS(hipGraphAddEventWaitNode, hipGraphEventWaitNodeSetEvent,
               hipGraphExecEventWaitNodeSetEvent, WaitWork{event}, hipEvent_t event)

NODE_FUNCTIONS(hipGraphAddMemcpyNode1D, hipGraphMemcpyNodeSetParams1D,
               hipGraphExecMemcpyNodeSetParams1D, linear_copy(to, from, size, kind),
               void* to, const void* from, size_t size, hipMemcpyKind kind)

NODE_FUNCTIONS(hipGraphAddMemcpyNodeToSymbol, hipGraphMemcpyNodeSetParamsToSymbol,
               hipGraphExecMemcpyNodeSetParamsToSymbol,
               copy_to_symbol(symbol, from, size, offset, kind),
               const void* symbol, const void* from, size_t size, size_t offset, hipMemcpyKind kind)

NODE_FUNCTIONS(hipGraphAddMemcpyNodeFromSymbol, hipGraphMemcpyNodeSetParamsFromSymbol,
               hipGraphExecMemcpyNodeSetParamsFromSymbol,
               copy_from_symbol(to, symbol, size, offset, kind),
               void* to, const void* symbol, size_t size, size_t offset, hipMemcpyKind kind)

ADD_NODE(hipGraphAddMemcpyNode, deref(copy), const hipMemcpy3DParms* copy)
SET_NODE(hipGraphMemcpyNodeSetParams, deref(copy), const hipMemcpy3DParms* copy)
SET_EXECUTABLE_NODE(hipGraphExecMemcpyNodeSetParams, deref(copy), hipMemcpy3DParms* copy)

ADD_NODE(hipGraphAddChildGraphNode, child_work(child), hipGraph_t child)
SET_EXECUTABLE_NODE(hipGraphExecChildGraphNodeSetParams, child_work(child), hipGraph_t child)

ADD_NODE(hipGraphAddEmptyNode, EmptyWork{})
ADD_NODE(hipGraphAddMemAllocNode, allocate_work(deref(wanted)), hipMemAllocNodeParams* wanted)
ADD_NODE(hipGraphAddMemFreeNode, FreeWork{pointer}, void* pointer)
// clang-format on

hipError_t hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType *type) {
  // In the order of Work's alternatives.
  static constexpr hipGraphNodeType types[] = {
      hipGraphNodeTypeEmpty,       hipGraphNodeTypeKernel,    hipGraphNodeTypeMemcpy,
      hipGraphNodeTypeMemset,      hipGraphNodeTypeHost,      hipGraphNodeTypeGraph,
      hipGraphNodeTypeEventRecord, hipGraphNodeTypeWaitEvent, hipGraphNodeTypeMemAlloc,
      hipGraphNodeTypeMemFree};
  static_assert(std::size(types) == std::variant_size_v<Work>);
  return api([&] { deref(type) = types[Node::from(node).work.index()]; });
}

hipError_t hipGraphKernelNodeGetParams(hipGraphNode_t node, hipKernelNodeParams *result) {
  return api([&] {
    auto &[launch, function] = work_of<KernelWork>(node);
    node->argument_pointers.clear();
    for (const Parameter &parameter : launch.kernel->parameters) {
      node->argument_pointers.push_back(launch.arguments.data() + parameter.offset);
    }
    deref(result) = {.blockDim = {launch.block[0], launch.block[1], launch.block[2]},
                     .func = const_cast<void *>(function),
                     .gridDim = {launch.groups(0), launch.groups(1), launch.groups(2)},
                     .kernelParams = node->argument_pointers.data(),
                     .sharedMemBytes = launch.dynamic_lds_size};
  });
}

hipError_t hipGraphMemcpyNodeGetParams(hipGraphNode_t node, hipMemcpy3DParms *result) {
  return api([&] { deref(result) = work_of<CopyWork>(node); });
}
hipError_t hipGraphMemsetNodeGetParams(hipGraphNode_t node, hipMemsetParams *result) {
  return api([&] { deref(result) = work_of<FillWork>(node); });
}
hipError_t hipGraphHostNodeGetParams(hipGraphNode_t node, hipHostNodeParams *result) {
  return api([&] { deref(result) = work_of<HostWork>(node).call; });
}
hipError_t hipGraphChildGraphNodeGetGraph(hipGraphNode_t node, hipGraph_t *result) {
  return api([&] { deref(result) = work_of<ChildGraphWork>(node).graph.get(); });
}
hipError_t hipGraphEventRecordNodeGetEvent(hipGraphNode_t node, hipEvent_t *result) {
  return api([&] { deref(result) = work_of<RecordWork>(node).event; });
}
hipError_t hipGraphEventWaitNodeGetEvent(hipGraphNode_t node, hipEvent_t *result) {
  return api([&] { deref(result) = work_of<WaitWork>(node).event; });
}
hipError_t hipGraphMemAllocNodeGetParams(hipGraphNode_t node, hipMemAllocNodeParams *result) {
  return api([&] { deref(result) = work_of<AllocateWork>(node); });
}
hipError_t hipGraphMemFreeNodeGetParams(hipGraphNode_t node, void *result) {
  return api([&] { deref(static_cast<void **>(result)) = work_of<FreeWork>(node).pointer; });
}

}  // extern "C"
