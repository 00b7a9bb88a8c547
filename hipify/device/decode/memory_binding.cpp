// Loads, stores and atomics. A name is read by its parts, in the spelling of any family.
#include <utility>

#include "decode/binding.h"
#include "isa/memory_access.h"

namespace device {
namespace {

using Kind = Transfer::Kind;

constexpr struct {
  const char *name;
  u8 bytes;
  bool is_signed = false;
} widths[] = {
    {"byte", 1},     {"ubyte", 1},     {"sbyte", 1, true}, {"b8", 1},           {"u8", 1},
    {"i8", 1, true}, {"short", 2},     {"ushort", 2},      {"sshort", 2, true}, {"b16", 2},
    {"u16", 2},      {"i16", 2, true}, {"dword", 4},       {"dwordx2", 8},      {"dwordx3", 12},
    {"dwordx4", 16}, {"dwordx8", 32},  {"dwordx16", 64},   {"b32", 4},          {"b64", 8},
    {"b96", 12},     {"b128", 16},     {"b256", 32},       {"b512", 64},
};

// The first row whose parts are all in the name applies.
constexpr struct {
  const char *name;
  Atomic atomic;
  const char *type = nullptr;
} atomics[] = {
    {"pk_add", Atomic::half_pair_add, "f16"},
    {"pk_add", Atomic::bfloat_pair_add, "bf16"},
    {"add", Atomic::float_add, "f32"},
    {"add", Atomic::float_add, "f64"},
    {"add", Atomic::add},
    {"min", Atomic::float_min, "f32"},
    {"min", Atomic::float_min, "f64"},
    {"min", Atomic::signed_min, "i32"},
    {"min", Atomic::signed_min, "i64"},
    {"min", Atomic::unsigned_min},
    {"max", Atomic::float_max, "f32"},
    {"max", Atomic::float_max, "f64"},
    {"max", Atomic::signed_max, "i32"},
    {"max", Atomic::signed_max, "i64"},
    {"max", Atomic::unsigned_max},
    {"smin", Atomic::signed_min},
    {"umin", Atomic::unsigned_min},
    {"smax", Atomic::signed_max},
    {"umax", Atomic::unsigned_max},
    {"swap", Atomic::swap},
    {"wrxchg", Atomic::swap},
    {"storexchg", Atomic::swap},
    {"cmpswap", Atomic::compare_swap},
    {"cmpst", Atomic::compare_swap},
    {"cmpstore", Atomic::compare_swap},
    {"sub", Atomic::subtract},
    {"rsub", Atomic::reverse_subtract},
    {"and", Atomic::bit_and},
    {"or", Atomic::bit_or},
    {"xor", Atomic::bit_xor},
    {"inc", Atomic::increment},
    {"dec", Atomic::decrement},
    {"mskor", Atomic::mask_or},
};

Transfer atomic_transfer(const Assembly &assembly) {
  const auto *row = std::ranges::find_if(atomics, [&](const auto &each) {
    return assembly.names(each.name) && (!each.type || assembly.names(each.type));
  });
  require_known(row != std::end(atomics) && !assembly.names("2addr") && !assembly.names("cond"));
  const bool returns = assembly.names("rtn") || assembly.has("glc") || assembly.has("sc0") ||
                       assembly.text("th").ends_with("RETURN");
  const bool is_wide = assembly.names("x2") || assembly.name.ends_with("64");
  return {.kind = Kind::atomic,
          .bytes = u8(is_wide ? 8 : 4),
          .atomic = row->atomic,
          .returns_old = returns};
}

Transfer transfer_of(const Assembly &assembly) {
  const bool loads = assembly.names("load") || assembly.name.starts_with("ds_read");
  if (!loads && !assembly.names("store") && !assembly.name.starts_with("ds_write"))
    return atomic_transfer(assembly);
  const auto *width =
      std::ranges::find_if(widths, [&](const auto &each) { return assembly.names(each.name); });
  require_known(width != std::end(widths) && !assembly.names("addtid") && !assembly.names("tr"));
  const Part half = assembly.names("hi") ? Part::high_half : Part::low_half;
  return {.kind = loads ? Kind::load : Kind::store,
          .bytes = width->bytes,
          .part = assembly.names("d16") ? half : Part::whole,
          .sign_extends = width->is_signed,
          .clears_other_half = target().is_cdna()};  // Registers with ECC are written whole.
}

// The compiler makes atomic and volatile accesses pass by the caches, and also streaming ones.
bool is_coherent(const Assembly &assembly) {
  const bool streams = assembly.has("slc") || assembly.has("nt");
  const bool passes = assembly.has("glc") || assembly.has("dlc") || assembly.has("sc0") ||
                      assembly.has("sc1") || assembly.has("scope");
  return assembly.names("atomic") || (passes && !streams);
}

// Takes the operands in the order in which they are written.
class OperandList {
 public:
  explicit OperandList(const Assembly &assembly) : texts_(assembly.operands) {}

  bool is_empty() const { return next_ == texts_.size(); }
  Operand take(Type type) { return operand_from(is_empty() ? "off" : texts_[next_++], type); }
  u16 take_register() { return take(Type::b32).index; }

  Operand take_address() {
    return take(register_count(texts_.at(next_)) == 2 ? Type::b64 : Type::b32);
  }

 private:
  const std::vector<std::string> &texts_;
  u64 next_ = 0;
};

bool has_destination(const Transfer &transfer) {
  return transfer.kind == Kind::load || transfer.returns_old;
}

void take_data(OperandList &operands, Transfer &transfer) {
  transfer.data = operands.take_register();
  transfer.second_data = transfer.data + transfer.bytes / 4;
}

void bind_scalar_load(OperandList operands, Instruction &instruction) {
  instruction.destination = operands.take_register();
  instruction.source[0] = operands.take(Type::b64);
  instruction.source[1] = operands.take(Type::b32);
  if (instruction.source[1].kind == Operand::Kind::constant)
    instruction.immediate += std::exchange(instruction.source[1].value, 0);
  instruction.run = scalar_load;
}

void bind_lds(const Assembly &assembly, OperandList operands, Instruction &instruction) {
  Transfer &transfer = instruction.memory.transfer;
  require_known(!assembly.has("gds"));
  if (has_destination(transfer)) instruction.destination = operands.take_register();
  instruction.source[0] = operands.take(Type::b32);
  transfer.data = operands.take_register();
  transfer.second_data = operands.take_register();
  // Unlike every other form, this one takes the expected value first.
  if (assembly.names("cmpst")) std::swap(transfer.data, transfer.second_data);
  instruction.run = lds_access;
  const bool strides =
      assembly.names("stride64") || assembly.name.find("st64") != assembly.name.npos;
  if (strides || assembly.names("2addr") || assembly.names("read2") || assembly.names("write2")) {
    const u32 unit = transfer.bytes * (strides ? 64 : 1);
    instruction.immediate = assembly.number("offset0") * unit;
    instruction.memory.second_offset = assembly.number("offset1") * unit;
    instruction.run = lds_pair_access;
  }
}

void bind_flat(const Assembly &assembly, OperandList operands, Instruction &instruction) {
  Transfer &transfer = instruction.memory.transfer;
  const bool is_scratch = assembly.names("scratch");
  if (has_destination(transfer)) instruction.destination = operands.take_register();
  instruction.source[0] = operands.take_address();
  if (transfer.kind != Kind::load) take_data(operands, transfer);
  instruction.source[1] = operands.take(is_scratch ? Type::b32 : Type::b64);
  instruction.run = is_scratch ? scratch_access : flat_access;
}

void bind_buffer(const Assembly &assembly, OperandList operands, Instruction &instruction) {
  take_data(operands, instruction.memory.transfer);
  instruction.destination = instruction.memory.transfer.data;
  for (Operand &source : instruction.source) source = operands.take(Type::b32);
  instruction.memory.has_offset = assembly.has("offen");
  instruction.memory.has_index = assembly.has("idxen");
  instruction.run = buffer_access;
}

// It becomes a load into the spare register, and a store from there.
void bind_load_to_lds(Assembly assembly, Instruction &instruction) {
  assembly.modifiers.erase("lds");
  assembly.rename("_lds_", "_");
  if (assembly.operands.size() == 4) assembly.operands.erase(assembly.operands.begin());
  assembly.operands.insert(assembly.operands.begin(), format("v%u", spare_register));
  Instruction load = {.address = instruction.address};
  bind_memory(assembly, load);
  require_known(load.memory.transfer.bytes == 4);
  load.memory.is_coherent = false;
  Instruction store = load;
  store.memory.transfer = {.kind = Kind::store, .bytes = 4, .data = spare_register};
  store.run = lds_row_store;
  bind_sequence({load, store}, instruction);
}

}  // namespace

bool bind_memory(const Assembly &assembly, Instruction &instruction) {
  const std::string space = assembly.name.substr(0, assembly.name.find('_'));
  const bool is_flat = space == "flat" || space == "global" || space == "scratch";
  if (!is_flat && space != "ds" && space != "buffer" && !assembly.name.starts_with("s_load_"))
    return false;
  if (assembly.has("lds") || assembly.names("lds")) {
    bind_load_to_lds(assembly, instruction);
    return true;
  }
  instruction.memory.transfer = transfer_of(assembly);
  instruction.memory.is_coherent = is_coherent(assembly);
  instruction.immediate = assembly.number("offset");
  const OperandList operands(assembly);
  if (is_flat) bind_flat(assembly, operands, instruction);
  else if (space == "ds") bind_lds(assembly, operands, instruction);
  else if (space == "buffer") bind_buffer(assembly, operands, instruction);
  else bind_scalar_load(operands, instruction);
  return true;
}

}  // namespace device
