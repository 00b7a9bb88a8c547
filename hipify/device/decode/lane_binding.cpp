// The instructions that work across lanes: moves between them, and matrix products.
#include <cstdio>

#include "decode/binding.h"
#include "isa/matrix.h"
#include "isa/vector_operation.h"

namespace device {
namespace {

Element element_named(std::string_view name, bool is_signed) {
  constexpr std::string_view names[] = {"f64", "f32", "xf32", "f16", "bf16",
                                        "fp8", "bf8", "i32",  "i8"};
  if (name == "iu8") return is_signed ? Element::i8 : Element::u8;
  if (name == "iu4") return is_signed ? Element::i4 : Element::u4;
  const auto found = std::ranges::find(names, name);
  require_known(found != std::end(names));
  return Element(found - names);
}

// From a name such as v_mfma_f32_16x16x4_4b_f16, v_mfma_f32_32x32x8bf16_1k or
// v_wmma_f32_16x16x16_fp8_bf8.
MatrixForm shape_of(Assembly assembly) {
  for (const char *count : {"_1k", "_2b", "_4b", "_16b"}) assembly.rename(count, "");
  MatrixForm form = {};
  char result[8];
  int length = 0;
  std::sscanf(assembly.name.c_str(), "v_%*[a-z]_%7[a-z0-9]_%ux%ux%u%n", result, &form.m, &form.n,
              &form.k, &length);
  require_known(length);
  const std::string inputs = assembly.name.substr(length + (assembly.name[length] == '_'));
  form.result_type = element_named(result, true);
  form.a_type = element_named(inputs.substr(0, inputs.find('_')), assembly.flag("neg_lo", 0));
  form.b_type = element_named(inputs.substr(inputs.find('_') + 1), assembly.flag("neg_lo", 1));
  return form;
}

}  // namespace

bool bind_cross_lane(const Assembly &assembly, Instruction &instruction) {
  instruction.run = cross_lane_handler(assembly.name);
  if (!instruction.run) return false;
  instruction.destination = destination_from(assembly.operands.at(0));
  for (u32 index = 1; index < assembly.operands.size(); ++index)
    instruction.source[index - 1] = operand_from(assembly.operands[index], Type::b32);
  instruction.immediate = assembly.names("ds")
                              ? assembly.low_bits
                              : assembly.flag("op_sel", 0) | assembly.flag("op_sel", 1) << 1;
  return true;
}

bool bind_matrix(const Assembly &assembly, u32 wave_size, Instruction &instruction) {
  if (!assembly.names("mfma") && !assembly.names("wmma")) return false;
  MatrixForm form = shape_of(assembly);
  const Type type = form.result_type == Element::f64 ? Type::f64 : Type::f32;
  if (assembly.names("mfma")) {
    const u32 bits = register_count(assembly.operands.at(0)) * 32 * max_lanes;
    form.blocks = bits / bits_in(form.result_type) / (form.m * form.n);
    form.negates_product = assembly.flag("neg", 0) != assembly.flag("neg", 1);
    form.negates_c = assembly.flag("neg", 2);
    form.flushes = target().family == Family::cdna2 && bits_in(form.a_type) == 16;
    // For doubles, gfx90a ignores the three.
    const auto setting = [&](const char *name) {
      return type == Type::f64 ? 0u : u32(assembly.number(name));
    };
    lay_out_mfma(form, {setting("cbsz"), setting("cbsz") ? setting("abid") : 0, setting("blgp")});
  } else {
    require_known(form.result_type == Element::i32 ||
                  !(assembly.has("neg_lo") || assembly.has("neg_hi")));
    require_known(!assembly.has("clamp"));
    form.blocks = 1;
    lay_out_wmma(form, wave_size, assembly.flag("op_sel", 2));
  }
  instruction.destination = destination_from(assembly.operands.at(0));
  for (int index = 0; index < 3; ++index)
    instruction.source[index] = operand_from(assembly.operands.at(index + 1), type);
  instruction.matrix = new MatrixForm(std::move(form));
  instruction.run = run_matrix;
  return true;
}

}  // namespace device
