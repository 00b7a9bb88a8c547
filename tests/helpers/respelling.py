"""Changes to a source's spelling that keep its meaning and its line numbers."""

import re

from hipify.semantics.vectors import VECTORS
from hipify.syntax.source import Source

LOCAL_TYPES = {"int", "unsigned", "float", "bool", "auto", "size_t", *VECTORS}
ALIASED = {"dim3", "CUdeviceptr", "cudaMemsetParams", "cublasOperation_t", "cufftHandle", *VECTORS}
WRAPPED = {
    "atomicCAS",
    "atomicExch",
    "__shfl_xor_sync",
    "__shfl_sync",
    "__syncthreads",
    "threadIdx",
}
# Names that a rule might be tempted to trust.
MISLEADING = ["lane", "tid", "warp", "plane", "location", "mask", "full", "half_of"]


def rewritten(text, replacements, preamble=""):
    source = Source("input.cu", text)
    for index in reversed(range(len(source.tokens))):
        directive = source.directive_at(index)
        is_code = directive is None or directive.name == "define"
        if is_code and source[index] in replacements and source[index - 1] != "struct":
            text = (
                text[: source.starts[index]]
                + replacements[source[index]]
                + text[source.ends[index] :]
            )
    return text, preamble


def some(generator, words):
    words = sorted(words)
    return generator.sample(words, (len(words) + 1) // 2)


def rename_variables(text, generator, elsewhere):
    source = Source("input.cu", text)
    declared = {
        source[index + 1]
        for index in source.find(LOCAL_TYPES)
        if source[index + 2] in ("=", ",", ";", ")", "{") and source.scopes.function_around(index)
    }
    members = {source[index + 1] for index in source.find({".", "->", "::"})}
    names = {name for name in declared - members - LOCAL_TYPES if name.isidentifier()}
    names -= set(re.findall(r"\w+", elsewhere))
    return rewritten(
        text,
        {
            name: f"{generator.choice(MISLEADING)}_{number}"
            for number, name in enumerate(some(generator, names))
        },
    )


def alias_types(text, generator, elsewhere):
    forms = [
        "typedef {0} {1};",
        "using {1} = {0};",
        "#define {1} {0}",
        "using {1} = Same<{0}>::type;",
    ]
    aliases = {
        name: f"Alias_{name}_" for name in some(generator, ALIASED & set(re.findall(r"\w+", text)))
    }
    lines = [generator.choice(forms).format(*pair) for pair in aliases.items()]
    includes = re.findall(r"#include <cu.*>", text)
    same = "template <class T> struct Same { using type = T; };"
    return rewritten(text, aliases, "\n".join([*includes, same, *lines, ""]))


def wrap_in_macros(text, generator, elsewhere):
    macros = {name: f"MY{name.upper()}" for name in WRAPPED & set(re.findall(r"\w+", text))}
    return rewritten(text, macros, "".join(f"#define {new} {old}\n" for old, new in macros.items()))


def make_kernels_templates(text, generator, elsewhere):
    """Each kernel that no template precedes becomes one, with an explicit use."""
    names = re.findall(r"(?m)^__global__ void (\w+)\(", text)
    text = re.sub(r"(?m)^__global__ void (?=\w+\()", "template <int = 0> __global__ void ", text)
    return text + "".join(f"auto *instance_of_{name} = {name}<>;\n" for name in names), ""


RESPELLINGS = [rename_variables, alias_types, wrap_in_macros, make_kernels_templates]
