// The shape of graphs, and instantiating and launching them.
#include "runtime/graph.h"

#include <algorithm>
#include <cstdio>
#include <unordered_map>

#include "runtime/stream.h"

Nodes device::node_list(const hipGraphNode_t *nodes, size_t count) {
  require(nodes || count == 0);
  return {nodes, nodes + count};
}

hipGraphNode_t Graph::add(Work work, Nodes dependencies) {
  for (const hipGraphNode_t dependency : dependencies)
    require(Node::from(dependency).graph == this);
  return nodes.emplace_back(new Node{{}, this, std::move(work), std::move(dependencies)}).get();
}

std::unique_ptr<Graph> Graph::clone() const {
  auto copy = std::make_unique<Graph>();
  std::unordered_map<hipGraphNode_t, hipGraphNode_t> copies;
  for (const auto &node : nodes) {
    const hipGraphNode_t twin = copies[node.get()] = copy->add(node->work, {});
    twin->original = node.get();
    if (auto *child = std::get_if<ChildGraphWork>(&twin->work))
      child->graph = child->graph->clone();
  }
  for (const auto &node : nodes) {
    for (const hipGraphNode_t dependency : node->dependencies)
      copies[node.get()]->dependencies.push_back(copies[dependency]);
  }
  return copy;
}

Node &Graph::copy_of(hipGraphNode_t original) const {
  for (const auto &node : nodes) {
    if (node->original == original) return *node;
  }
  throw ApiFailure{hipErrorInvalidValue};
}

Nodes Graph::in_order() const {
  std::unordered_map<hipGraphNode_t, Nodes> dependents;
  std::unordered_map<hipGraphNode_t, size_t> waiting_for;
  Nodes order;
  for (const auto &node : nodes) {
    for (const hipGraphNode_t dependency : node->dependencies)
      dependents[dependency].push_back(node.get());
    waiting_for[node.get()] = node->dependencies.size();
    if (node->dependencies.empty()) order.push_back(node.get());
  }
  for (size_t done = 0; done < order.size(); ++done) {
    for (const hipGraphNode_t dependent : dependents[order[done]]) {
      if (--waiting_for[dependent] == 0) order.push_back(dependent);
    }
  }
  require(order.size() == nodes.size());
  return order;
}

void Graph::run() const {
  for (const hipGraphNode_t node : in_order()) {
    if (node->enabled) perform(node->work);
  }
}

namespace {

// With no array, only the count is wanted. Spare entries are cleared.
void answer_nodes(const Nodes &nodes, hipGraphNode_t *result, size_t *count) {
  const size_t room = result ? deref(count) : 0;
  for (size_t index = 0; index < room; ++index)
    result[index] = index < nodes.size() ? nodes[index] : nullptr;
  deref(count) = result ? std::min(room, nodes.size()) : nodes.size();
}

Nodes nodes_where(const Graph &graph, const std::function<bool(const Node &)> &wanted) {
  Nodes found;
  for (const auto &node : graph.nodes) {
    if (wanted(*node)) found.push_back(node.get());
  }
  return found;
}

hipGraphExecUpdateResult compare_shapes(const Graph &old, const Graph &fresh) {
  if (old.nodes.size() != fresh.nodes.size()) return hipGraphExecUpdateErrorTopologyChanged;
  for (size_t index = 0; index < old.nodes.size(); ++index) {
    const Node &before = *old.nodes[index], &after = *fresh.nodes[index];
    if (before.dependencies.size() != after.dependencies.size())
      return hipGraphExecUpdateErrorTopologyChanged;
    if (before.work.index() != after.work.index()) return hipGraphExecUpdateErrorNodeTypeChanged;
  }
  return hipGraphExecUpdateSuccess;
}

}  // namespace

extern "C" {

hipError_t hipGraphCreate(hipGraph_t *graph, unsigned flags) {
  return api([&] {
    require(graph && flags == 0);
    *graph = new Graph;
  });
}

hipError_t hipGraphDestroy(hipGraph_t graph) {
  return api([&] { delete &Graph::from(graph); });
}
hipError_t hipGraphClone(hipGraph_t *copy, hipGraph_t graph) {
  return api([&] { deref(copy) = Graph::from(graph).clone().release(); });
}

hipError_t hipGraphNodeFindInClone(hipGraphNode_t *result, hipGraphNode_t original,
                                   hipGraph_t copy) {
  return api([&] { deref(result) = &Graph::from(copy).copy_of(original); });
}

hipError_t hipGraphDestroyNode(hipGraphNode_t doomed) {
  return api([&] {
    auto &nodes = Node::from(doomed).graph->nodes;
    for (const auto &node : nodes) std::erase(node->dependencies, doomed);
    std::erase_if(nodes, [&](const auto &node) { return node.get() == doomed; });
  });
}

hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t *from,
                                   const hipGraphNode_t *to, size_t count) {
  return api([&] {
    require((from && to) || count == 0);
    for (size_t edge = 0; edge < count; ++edge) {
      require(Node::from(from[edge]).graph == graph && Node::from(to[edge]).graph == graph);
      require(from[edge] != to[edge] && !std::ranges::count(to[edge]->dependencies, from[edge]));
      to[edge]->dependencies.push_back(from[edge]);
    }
  });
}

hipError_t hipGraphRemoveDependencies(hipGraph_t, const hipGraphNode_t *from,
                                      const hipGraphNode_t *to, size_t count) {
  return api([&] {
    require((from && to) || count == 0);
    for (size_t edge = 0; edge < count; ++edge)
      require(std::erase(Node::from(to[edge]).dependencies, from[edge]));
  });
}

hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t *nodes, size_t *count) {
  return api([&] {
    answer_nodes(nodes_where(Graph::from(graph), [](const Node &) { return true; }), nodes, count);
  });
}

hipError_t hipGraphGetRootNodes(hipGraph_t graph, hipGraphNode_t *nodes, size_t *count) {
  const auto is_root = [](const Node &node) { return node.dependencies.empty(); };
  return api([&] { answer_nodes(nodes_where(Graph::from(graph), is_root), nodes, count); });
}

hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t *nodes, size_t *count) {
  return api([&] { answer_nodes(Node::from(node).dependencies, nodes, count); });
}

hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t *nodes,
                                         size_t *count) {
  const auto depends = [&](const Node &other) {
    return std::ranges::count(other.dependencies, node) > 0;
  };
  return api([&] { answer_nodes(nodes_where(*Node::from(node).graph, depends), nodes, count); });
}

hipError_t hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t *from, hipGraphNode_t *to,
                            size_t *count) {
  return api([&] {
    Nodes starts, ends;
    for (const auto &node : Graph::from(graph).nodes) {
      starts.insert(starts.end(), node->dependencies.begin(), node->dependencies.end());
      ends.resize(starts.size(), node.get());
    }
    size_t room = deref(count);
    answer_nodes(starts, from, &room);
    answer_nodes(ends, to, count);
  });
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *executable, hipGraph_t graph,
                                        unsigned long long flags) {
  return api([&] {
    require(executable);
    Graph::from(graph).in_order();
    *executable = new Executable{{}, graph->clone(), flags};
  });
}

hipError_t hipGraphInstantiate(hipGraphExec_t *executable, hipGraph_t graph, hipGraphNode_t *,
                               char *, size_t) {
  return hipGraphInstantiateWithFlags(executable, graph, 0);
}

hipError_t hipGraphInstantiateWithParams(hipGraphExec_t *executable, hipGraph_t graph,
                                         hipGraphInstantiateParams *parameters) {
  if (!parameters) return fail(hipErrorInvalidValue);
  const hipError_t error = hipGraphInstantiateWithFlags(executable, graph, parameters->flags);
  parameters->result_out =
      error == hipSuccess ? hipGraphInstantiateSuccess : hipGraphInstantiateError;
  return error;
}

hipError_t hipGraphExecDestroy(hipGraphExec_t executable) {
  return api([&] { delete &Executable::from(executable); });
}
hipError_t hipGraphExecGetFlags(hipGraphExec_t executable, unsigned long long *flags) {
  return api([&] { deref(flags) = Executable::from(executable).flags; });
}
hipError_t hipGraphUpload(hipGraphExec_t executable, hipStream_t) {
  return api([&] { Executable::from(executable); });
}
hipError_t hipDeviceGraphMemTrim(int ordinal) { return check_device(ordinal); }

hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream) {
  return api([&] { submit(stream, ChildGraphWork{Executable::from(executable).graph}); });
}

hipError_t hipGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph,
                              hipGraphNode_t *error_node, hipGraphExecUpdateResult *result) {
  return api([&] {
    Graph &current = *Executable::from(executable).graph;
    answer_if_asked(error_node, nullptr);
    deref(result) = compare_shapes(current, Graph::from(graph));
    require(*result == hipGraphExecUpdateSuccess, hipErrorGraphExecUpdateFailure);
    const std::unique_ptr<Graph> fresh = graph->clone();
    for (size_t index = 0; index < current.nodes.size(); ++index)
      current.nodes[index]->work = fresh->nodes[index]->work;
  });
}

hipError_t hipGraphDebugDotPrint(hipGraph_t graph, const char *path, unsigned) {
  return api([&] {
    const Nodes nodes = Graph::from(graph).in_order();
    std::FILE *file = std::fopen(&deref(path), "w");
    require(file, hipErrorOperatingSystem);
    const auto number = [&](hipGraphNode_t node) {
      return std::ranges::find(nodes, node) - nodes.begin();
    };
    std::fputs("digraph work {\n", file);
    for (const hipGraphNode_t node : nodes) {
      std::fprintf(file, "  %td;\n", number(node));
      for (const hipGraphNode_t earlier : node->dependencies)
        std::fprintf(file, "  %td -> %td;\n", number(earlier), number(node));
    }
    std::fputs("}\n", file);
    std::fclose(file);
  });
}

hipError_t hipGraphNodeSetEnabled(hipGraphExec_t executable, hipGraphNode_t node,
                                  unsigned enabled) {
  return api([&] { Executable::from(executable).graph->copy_of(node).enabled = enabled; });
}

hipError_t hipGraphNodeGetEnabled(hipGraphExec_t executable, hipGraphNode_t node,
                                  unsigned *enabled) {
  return api([&] { deref(enabled) = Executable::from(executable).graph->copy_of(node).enabled; });
}

}  // extern "C"
