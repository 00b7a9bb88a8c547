// Scalar loads, and the flat, global and buffer instructions.
#include "isa/decoder.h"
#include "isa/transfer.h"

namespace device {
namespace {

// Reading a clock takes this long, so that a loop that waits for it ends soon.
constexpr u64 clock_read_cycles = 500;

const Instruction *scalar_load(Wave &wave, const Instruction &instruction) {
  const u64 base = read_scalar(wave, instruction.source[0]);
  const u64 address =
      (base + read_scalar(wave, instruction.source[1]) + instruction.immediate) & ~u64{3};
  const u32 bytes = instruction.memory.transfer.bytes;
  check_scalar_read(wave, instruction, address, bytes);
  std::memcpy(&wave.scalar[instruction.destination], pointer_to(address), bytes);
  return instruction.next;
}

template <int khz> const Instruction *read_clock(Wave &wave, const Instruction &instruction) {
  cycles += clock_read_cycles;
  wave.set_pair(instruction.destination, cycles / (clock_khz / khz));
  return instruction.next;
}

// The addresses of a flat or global instruction: a 32- or 64-bit register, added to `base`.
struct FlatAddresses {
  u64 base;
  const u32 *low;
  const u32 *high;

  u64 operator[](int lane) const { return base + (low[lane] | u64{high[lane]} << 32); }

  // As when a kernel uses shared memory through a volatile pointer.
  bool are_in_lds(u64 lanes) const {
    u32 differences = base >> 32;
    for_each_lane(lanes, [&](int lane) { differences |= high[lane] ^ lds_aperture; });
    return differences == 0;
  }

  bool are_consecutive_words() const {
    u32 differences = low[wave_size - 1] < low[0];
    for (int lane = 0; lane < wave_size; ++lane) {
      differences |= ((low[lane] - 4 * lane) ^ low[0]) | (high[lane] ^ high[0]);
    }
    return differences == 0;
  }
};

// The commonest access by far, a full wave on consecutive words, needs one check and one copy.
bool move_whole_row(Wave &wave, const Instruction &instruction, const FlatAddresses &addresses) {
  const Transfer &transfer = instruction.memory.transfer;
  if (transfer.bytes != 4 || transfer.kind == Transfer::Kind::atomic || wave.exec() != all_lanes)
    return false;
  if (!instruction.memory.known_to_hold(addresses[0], sizeof(Row)) ||
      !addresses.are_consecutive_words())
    return false;
  if (transfer.kind == Transfer::Kind::load) {
    std::memcpy(wave.vector[instruction.destination], pointer_to(addresses[0]), sizeof(Row));
  } else {
    std::memcpy(pointer_to(addresses[0]), wave.vector[transfer.data], sizeof(Row));
    memory_changed = true;
  }
  return true;
}

const Instruction *flat_access(Wave &wave, const Instruction &instruction) {
  static constexpr Row zeros = {};
  const Operand &operand = instruction.source[0];
  const FlatAddresses flat = {
      .base = read_scalar(wave, instruction.source[1]) + instruction.immediate,
      .low = wave.vector[operand.index],
      .high = is_wide(operand.type) ? wave.vector[operand.index + 1] : zeros};
  if (move_whole_row(wave, instruction, flat)) return instruction.next;
  const Transfer &transfer = instruction.memory.transfer;
  Addresses addresses;
  if (flat.are_in_lds(wave.exec())) {
    resolve_lds(wave, instruction, flat.low, flat.base, addresses);
  } else {
    for (int lane = 0; lane < wave_size; ++lane) addresses.lanes[lane] = flat[lane];
    resolve_flat(wave, instruction, transfer.bytes, wave.exec(), addresses);
  }
  move_data(wave, transfer, instruction.destination, wave.exec(), addresses);
  return instruction.next;
}

// The four scalar registers that describe a buffer.
struct Buffer {
  u64 base;
  u32 stride;
  u32 records;
  bool is_scratch;

  explicit Buffer(const u32 *words)
      : base(words[0] | u64{u16(words[1])} << 32),
        stride(field(words[1], 16, 14)),
        records(words[2]),
        is_scratch(bit(words[1], 31)) {}
};

// The scheduler gives scratch a base of zero. Scalar offsets count bytes of the whole wave.
void access_scratch(Wave &wave, const Instruction &instruction, u32 wave_offset) {
  const u32 *offsets = wave.vector[instruction.source[0].index];
  const u32 start = wave_offset / wave_size + instruction.immediate;
  Addresses addresses;
  for_each_lane(wave.exec(), [&](int lane) {
    addresses.lanes[lane] = resolve_scratch(
        wave, instruction, lane, start + (instruction.memory.has_offset ? offsets[lane] : 0));
  });
  move_data(wave, instruction.memory.transfer, instruction.destination, wave.exec(), addresses);
}

// A word beyond the buffer's end reads as zero and is not written.
void access_buffer(Wave &wave, const Instruction &instruction, const Buffer &buffer,
                   u32 scalar_offset) {
  const MemoryForm &form = instruction.memory;
  const Row *rows = &wave.vector[instruction.source[0].index];
  u64 offsets[wave_size];
  for (int lane = 0; lane < wave_size; ++lane) {
    const u32 offset = instruction.immediate + (form.has_offset ? rows[form.has_index][lane] : 0);
    offsets[lane] =
        u64{offset} + scalar_offset + (form.has_index ? u64{rows[0][lane]} * buffer.stride : 0);
  }
  const u64 size = u64{buffer.records} * (form.has_index && buffer.stride ? buffer.stride : 1);
  Transfer piece = form.transfer;
  if (piece.kind != Transfer::Kind::atomic && piece.bytes > 4) piece.bytes = 4;
  for (u32 word = 0; word * piece.bytes < form.transfer.bytes; ++word, ++piece.data) {
    Addresses addresses;
    u64 inside = 0;
    for (int lane = 0; lane < wave_size; ++lane) {
      addresses.lanes[lane] = buffer.base + offsets[lane] + 4 * word;
      inside |= u64{offsets[lane] + 4 * word < size} << lane;
    }
    u64 lanes = wave.exec() & inside;
    resolve_flat(wave, instruction, piece.bytes, lanes, addresses);
    if (piece.kind == Transfer::Kind::load) {
      static const u32 zero = 0;
      for_each_lane(wave.exec() & ~inside,
                    [&](int lane) { addresses.lanes[lane] = address_of(&zero); });
      lanes = wave.exec();
    }
    move_data(wave, piece, instruction.destination + word, lanes, addresses);
  }
}

const Instruction *buffer_access(Wave &wave, const Instruction &instruction) {
  const Buffer buffer(&wave.scalar[instruction.source[1].index]);
  const u32 scalar_offset = read_scalar(wave, instruction.source[2]);
  if (buffer.is_scratch) access_scratch(wave, instruction, buffer.base + scalar_offset);
  else access_buffer(wave, instruction, buffer, scalar_offset);
  return instruction.next;
}

// Loads a word for each lane into consecutive words of LDS, from the offset in M0.
const Instruction *buffer_load_to_lds(Wave &wave, const Instruction &instruction) {
  buffer_access(wave, instruction);
  Row offsets;
  for (int lane = 0; lane < wave_size; ++lane) offsets[lane] = 4 * lane;
  Addresses addresses;
  const Transfer store = {
      .kind = Transfer::Kind::store, .bytes = 4, .data = instruction.destination};
  Instruction as_store = instruction;
  as_store.memory.transfer = store;
  resolve_lds(wave, as_store, offsets, u16(wave.scalar[m0_register]) + instruction.immediate,
              addresses);
  move_data(wave, store, 0, wave.exec(), addresses);
  return instruction.next;
}

// FLAT and MUBUF number their operations alike. An unknown one moves no bytes.
Transfer global_transfer(u32 opcode) {
  using Kind = Transfer::Kind;
  constexpr Atomic atomics[] = {Atomic::swap,       Atomic::compare_swap, Atomic::add,
                                Atomic::subtract,   Atomic::signed_min,   Atomic::unsigned_min,
                                Atomic::signed_max, Atomic::unsigned_max, Atomic::bit_and,
                                Atomic::bit_or,     Atomic::bit_xor,      Atomic::increment,
                                Atomic::decrement};
  const bool odd = opcode % 2;
  const u8 narrow = bit(opcode, 1) ? 2 : 1, wide = 4 * (opcode % 4 + 1);
  if (opcode < 16) return {};
  if (opcode < 20) return {Kind::load, narrow, Part::whole, odd};
  if (opcode < 24) return {Kind::load, wide};
  if (opcode < 28) return {Kind::store, narrow, odd ? Part::high_half : Part::whole};
  if (opcode < 32) return {Kind::store, wide};
  if (opcode < 38)
    return {Kind::load, u8(opcode < 36 ? 1 : 2), odd ? Part::high_half : Part::low_half,
            bit(opcode, 1)};
  if (opcode < 64 || opcode % 32 >= std::size(atomics)) return {};
  return {.kind = Kind::atomic, .bytes = u8(opcode < 96 ? 4 : 8), .atomic = atomics[opcode % 32]};
}

bool decode_global_transfer(const Encoding &encoding, u32 data, bool returns_old,
                            Instruction &instruction) {
  Transfer &transfer = instruction.memory.transfer = global_transfer(field(encoding.first, 18, 7));
  transfer.data = data;
  transfer.second_data = data + transfer.bytes / 4;
  transfer.returns_old = returns_old;
  return transfer.bytes != 0;
}

}  // namespace

void decode_smem(Encoding &encoding, Instruction &instruction) {
  const u32 first = encoding.first, second = encoding.second();
  const u32 opcode = field(first, 18, 8);
  instruction.destination = field(first, 6, 7);
  if (opcode >= 32 && opcode <= 35) instruction.run = do_nothing;  // s_dcache_*
  if (opcode == 36) instruction.run = read_clock<clock_khz>;
  if (opcode == 37) instruction.run = read_clock<wall_clock_khz>;
  if (opcode > 4) return;

  const bool has_immediate = bit(first, 17), has_register = bit(first, 14);
  instruction.source[0] = encoding.operand(2 * field(first, 0, 6), Type::b64);
  if (has_immediate) instruction.immediate = sign_extend(second, 21);
  if (has_register || !has_immediate) {
    instruction.source[1] = encoding.operand(field(second, has_register ? 25 : 0, 7), Type::b32);
  }
  instruction.memory.transfer.bytes = 4 << opcode;
  instruction.run = scalar_load;
}

void decode_flat(Encoding &encoding, Instruction &instruction) {
  constexpr u32 flat_segment = 0, global_segment = 2, no_register = 0x7f;
  const u32 first = encoding.first, second = encoding.second();
  const u32 segment = field(first, 14, 2), base = field(second, 16, 7);
  if ((segment != flat_segment && segment != global_segment) || bit(first, 13)) return;
  if (!decode_global_transfer(encoding, field(second, 8, 8), bit(first, 16), instruction)) return;
  const bool has_base = segment == global_segment && base != no_register;
  instruction.source[0] = encoding.operand(first_vector_operand + field(second, 0, 8),
                                           has_base ? Type::b32 : Type::b64);
  if (has_base) instruction.source[1] = encoding.operand(base, Type::b64);
  instruction.immediate = segment == global_segment ? sign_extend(first, 13) : field(first, 0, 12);
  instruction.destination = field(second, 24, 8);
  instruction.run = flat_access;
}

void decode_mubuf(Encoding &encoding, Instruction &instruction) {
  constexpr u32 spare_register = 256;
  const u32 first = encoding.first, second = encoding.second();
  const u32 opcode = field(first, 18, 7);
  const bool to_lds = bit(first, 16);
  if (opcode == 62 || opcode == 63) instruction.run = do_nothing;  // buffer_wbinvl1*
  if (!decode_global_transfer(encoding, field(second, 8, 8), bit(first, 14), instruction)) return;
  if (to_lds && opcode != 20) return;
  instruction.destination = to_lds ? spare_register : field(second, 8, 8);
  instruction.immediate = field(first, 0, 12);
  instruction.memory.has_offset = bit(first, 12);
  instruction.memory.has_index = bit(first, 13);
  instruction.source[0] = encoding.operand(first_vector_operand + field(second, 0, 8), Type::b32);
  instruction.source[1] = encoding.operand(4 * field(second, 16, 5), Type::b32);
  instruction.source[2] = encoding.operand(field(second, 24, 8), Type::b32);
  instruction.run = to_lds ? buffer_load_to_lds : buffer_access;
}

}  // namespace device
