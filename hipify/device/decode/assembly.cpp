#include "decode/assembly.h"

#include "core/target.h"
#include "loader/comgr.h"

namespace device {
namespace {

// Later families spell these otherwise. The rows apply in order.
constexpr std::pair<const char *, const char *> spellings[] = {
    {"_dpp", ""},
    {"_sdwa", ""},
    {"_e32", ""},
    {"_e64", ""},
    {"v_dual_", "v_"},
    {"s_add_co_ci_", "s_addc_"},
    {"s_sub_co_ci_", "s_subb_"},
    {"s_add_co_", "s_add_"},
    {"s_sub_co_", "s_sub_"},
    {"s_addk_co_", "s_addk_"},
    {"v_add_co_ci_", "v_addc_co_"},
    {"v_sub_co_ci_", "v_subb_co_"},
    {"v_subrev_co_ci_", "v_subbrev_co_"},
    {"v_mad_co_", "v_mad_"},
    {"_nc_", "_"},
    {"_num_", "_"},
    {"_not0_", "n1_"},
    {"_not1_", "n2_"},
    {"s_ctz_", "s_ff1_"},
    {"s_clz_i32_u", "s_flbit_i32_b"},
    {"s_cls_", "s_flbit_"},
    {"v_ctz_i32_b32", "v_ffbl_b32"},
    {"v_clz_i32_u32", "v_ffbh_u32"},
    {"v_cls_", "v_ffbh_"},
    {"_dx9_zero_", "_legacy_"},
    {"_pk_rtz_", "_pkrtz_"},
    {"_nearest_", "_rpi_"},
    {"_cvt_floor_", "_cvt_flr_"},
    {"_dot2acc_", "_dot2c_"},
    {"s_barrier_wait", "s_barrier"},
    {"_imm32_", "_"},
    // With the literal written out, these are the general forms.
    {"_fmamk_", "_fma_"},
    {"_fmaak_", "_fma_"},
    {"_madmk_f16", "_mad_legacy_f16"},
    {"_madak_f16", "_mad_legacy_f16"},
    {"_madmk_", "_mad_"},
    {"_madak_", "_mad_"},
    {"_accvgpr_read_", "_mov_"},
    {"_accvgpr_write_", "_mov_"},
    {"_accvgpr_mov_", "_mov_"},
};

// Splits at blanks that are outside brackets.
std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> words(1);
  int depth = 0;
  for (const char letter : text) {
    depth += (letter == '(' || letter == '[') - (letter == ')' || letter == ']');
    if (depth > 0 || !std::isspace(letter)) words.back() += letter;
    else if (!words.back().empty()) words.emplace_back();
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

Disassembly ask_llvm(u64 address) {
  static const amd_comgr_disassembly_info_t disassembler = [] {
    const auto read = [](u64 from, char *to, u64 size, void *) {
      std::memcpy(to, pointer_to(from), size);
      return size;
    };
    const std::string name = format("amdgcn-amd-amdhsa--%s", target().name);
    amd_comgr_disassembly_info_t info;
    if (COMGR(amd_comgr_create_disassembly_info)(
            name.c_str(), read, append_text, [](u64, void *) {}, &info))
      unsupported("a ROCm that does not know " + name);
    return info;
  }();
  static const auto run = COMGR(amd_comgr_disassemble_instruction);
  Disassembly result;
  if (run(disassembler, address, &result.text, &result.size)) return {};
  result.text.erase(0, result.text.find_first_not_of(" \t"));
  return result;
}

}  // namespace

Assembly::Assembly(std::string_view text) {
  bool is_operand = true;
  for (std::string &word : words_of(text)) {
    if (name.empty()) {
      name = word;
    } else if (is_operand) {
      is_operand = word.ends_with(',');
      operands.push_back(word.substr(0, word.size() - is_operand));
    } else {
      const u64 colon = word.find(':');
      modifiers[word.substr(0, colon)] = colon == word.npos ? "" : word.substr(colon + 1);
    }
  }
  for (const auto &[from, to] : spellings) rename(from, to);
}

std::string Assembly::text(std::string_view modifier) const {
  return has(modifier) ? modifiers.find(modifier)->second : "";
}

i64 Assembly::number(std::string_view modifier, i64 otherwise) const {
  return has(modifier) ? std::strtoll(text(modifier).c_str(), nullptr, 0) : otherwise;
}

std::vector<int> Assembly::list(std::string_view modifier) const {
  std::vector<int> digits;
  for (const char letter : text(modifier)) {
    if (std::isdigit(letter)) digits.push_back(letter - '0');
  }
  return digits;
}

bool Assembly::flag(std::string_view modifier, u32 index, bool otherwise) const {
  const std::vector<int> flags = list(modifier);
  return index < flags.size() ? flags[index] : otherwise;
}

bool Assembly::names(std::string_view word) const {
  return ('_' + name + '_').find('_' + std::string(word) + '_') != name.npos;
}

bool Assembly::rename(std::string_view from, std::string_view to) {
  const u64 place = name.find(from);
  if (place != name.npos) name.replace(place, from.size(), to);
  return place != name.npos;
}

Disassembly disassemble(u64 address) {
  Disassembly result = ask_llvm(address);
  if (!result.text.empty() || target().is_rdna()) return result;
  // On gfx9, some releases refuse a long v_cmpx whose destination is not exec. rocBLAS has those.
  constexpr u32 exec_operand = 126;
  const u32 destination = peek<u8>(address);
  const u64 patched[3] = {(peek<u64>(address) & ~u64{0xff}) | exec_operand};
  result = ask_llvm(address_of(patched));
  if (!result.text.starts_with("v_cmpx")) return {};
  result.text.replace(result.text.find("exec"), 4, format("s%u", destination));
  return result;
}

}  // namespace device
