// Graphs of work. An executable graph is a copy whose nodes remember their originals.
#pragma once

#include "runtime/work.h"

namespace device {
using Nodes = std::vector<hipGraphNode_t>;
}

struct hipGraphNode : Handle<hipGraphNode, hipErrorInvalidValue> {
  hipGraph_t graph;
  Work work;
  Nodes dependencies;
  hipGraphNode_t original = nullptr;
  bool enabled = true;
  std::vector<void *> argument_pointers = {};  // Backs what hipGraphKernelNodeGetParams returns.
};

struct ihipGraph : Handle<ihipGraph, hipErrorInvalidValue> {
  std::vector<std::unique_ptr<hipGraphNode>> nodes;

  hipGraphNode_t add(Work work, Nodes dependencies);
  std::unique_ptr<ihipGraph> clone() const;
  hipGraphNode &copy_of(hipGraphNode_t original) const;
  Nodes in_order() const;  // Fails if there is a cycle.
  void run() const;
};

struct hipGraphExec : Handle<hipGraphExec, hipErrorInvalidValue> {
  std::shared_ptr<ihipGraph> graph;
  unsigned long long flags;
};

namespace device {

using Graph = ihipGraph;
using Node = hipGraphNode;
using Executable = hipGraphExec;

Nodes node_list(const hipGraphNode_t *nodes, size_t count);

}  // namespace device
