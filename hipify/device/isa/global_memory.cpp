// Scalar loads, and the flat, global, scratch and buffer instructions.
#include "isa/memory_access.h"
#include "isa/observer.h"
#include "isa/transfer.h"

namespace device {
namespace {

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

  bool are_consecutive(u32 size, u32 stride) const {
    u32 differences = low[size - 1] < low[0];
    for_all_lanes(size, [&](int lane) {
      differences |= ((low[lane] - stride * lane) ^ low[0]) | (high[lane] ^ high[0]);
    });
    return differences == 0;
  }
};

template <int words>
void move_rows(Row *__restrict rows, u32 *__restrict memory, u32 size, bool loads) {
  for (u32 first = 0; first < size; first += lane_block, memory += lane_block * words) {
    if (loads) {
#pragma clang loop vectorize(assume_safety)
      for (u64 lane = 0; lane < lane_block; ++lane) {
        for (int word = 0; word < words; ++word)
          rows[word][first + lane] = memory[lane * words + word];
      }
    } else {
#pragma clang loop vectorize(assume_safety)
      for (u64 lane = 0; lane < lane_block; ++lane) {
        for (int word = 0; word < words; ++word)
          memory[lane * words + word] = rows[word][first + lane];
      }
    }
  }
}

// The commonest access by far, a full wave on consecutive elements, needs one check and one copy.
bool move_whole_rows(Wave &wave, const Instruction &instruction, const FlatAddresses &addresses) {
  const Transfer &transfer = instruction.memory.transfer;
  const Allocation &recent = instruction.memory.recent_allocation();
  if (transfer.bytes < 4 || instruction.memory.is_coherent || wave.exec() != wave.all_lanes ||
      observer || !recent.holds(addresses[0], transfer.bytes * wave.size) ||
      !addresses.are_consecutive(wave.size, transfer.bytes)) {
    return false;
  }
  static constexpr decltype(&move_rows<1>) by_words[] = {move_rows<1>, move_rows<2>, move_rows<3>,
                                                         move_rows<4>};
  const bool loads = transfer.kind == Transfer::Kind::load;
  by_words[transfer.bytes / 4 - 1](&wave.vector[loads ? instruction.destination : transfer.data],
                                   pointer_to<u32>(addresses[0] + recent.displacement), wave.size,
                                   loads);
  wave.group->changed_memory |= !loads;
  return true;
}

// What such an access reads or leaves depends on the order of workgroups.
bool must_wait(const Wave &wave, const Instruction &instruction) {
  return instruction.memory.is_coherent && !wave.group->has_turn;
}

const u32 *row_or_zeros(const Wave &wave, const Operand &operand) {
  static constexpr Row zeros = {};
  return operand.kind == Operand::Kind::vector ? wave.vector[operand.index] : zeros;
}

void access_scratch(Wave &wave, const Instruction &instruction, u32 start) {
  const u32 *offsets = row_or_zeros(wave, instruction.source[0]);
  Addresses addresses;
  for_each_lane(wave.exec(), [&](int lane) {
    addresses.lanes[lane] =
        resolve_scratch(wave, instruction, lane, start + instruction.immediate + offsets[lane]);
  });
  move_data(wave, instruction, instruction.memory.transfer, instruction.destination, wave.exec(),
            addresses);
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

// A word beyond the buffer's end reads as zero and is not written.
void access_buffer(Wave &wave, const Instruction &instruction, const Buffer &buffer,
                   u32 scalar_offset) {
  const MemoryForm &form = instruction.memory;
  const Row *rows = &wave.vector[instruction.source[0].index];
  u64 offsets[max_lanes];
  for_all_lanes(wave.size, [&](int lane) {
    const u32 offset = instruction.immediate + (form.has_offset ? rows[form.has_index][lane] : 0);
    offsets[lane] =
        u64{offset} + scalar_offset + (form.has_index ? u64{rows[0][lane]} * buffer.stride : 0);
  });
  const u64 size = u64{buffer.records} * (form.has_index && buffer.stride ? buffer.stride : 1);
  Transfer piece = form.transfer;
  if (piece.kind != Transfer::Kind::atomic && piece.bytes > 4) piece.bytes = 4;
  for (u32 word = 0; word * piece.bytes < form.transfer.bytes; ++word, ++piece.data) {
    Addresses addresses;
    u64 inside = 0;
    for_all_lanes(wave.size, [&](int lane) {
      addresses.lanes[lane] = buffer.base + offsets[lane] + 4 * word;
      inside |= u64{offsets[lane] + 4 * word < size} << lane;
    });
    u64 lanes = wave.exec() & inside;
    resolve_flat(wave, instruction, piece.bytes, lanes, addresses);
    if (piece.kind == Transfer::Kind::load) {
      static const u32 zero = 0;
      for_each_lane(wave.exec() & ~inside,
                    [&](int lane) { addresses.lanes[lane] = address_of(&zero); });
      lanes = wave.exec();
    }
    move_data(wave, instruction, piece, instruction.destination + word, lanes, addresses);
  }
}

}  // namespace

const Instruction *scalar_load(Wave &wave, const Instruction &instruction) {
  if (must_wait(wave, instruction)) return await_turn(wave, instruction);
  const Transfer &transfer = instruction.memory.transfer;
  const u64 wanted = read_scalar(wave, instruction.source[0]) +
                     read_scalar(wave, instruction.source[1]) + instruction.immediate;
  const u64 aligned = wanted & -u64{std::min<u8>(transfer.bytes, 4)};
  const u64 address = resolve_scalar_read(wave, instruction, aligned, transfer.bytes);
  const auto load = [&] {
    u32 &destination = wave.scalar[instruction.destination] = 0;
    std::memcpy(&destination, pointer_to(address), transfer.bytes);
    if (transfer.sign_extends) destination = sign_extend(destination, 8 * transfer.bytes);
  };
  if (!observer) {
    load();
    return instruction.next;
  }
  Addresses addresses = {};
  const int lane = first_lane(wave.exec());
  addresses.lanes[lane] = address;
  const Access access = {wave,           instruction,    transfer, instruction.destination,
                         u64{1} << lane, addresses.lanes};
  observer->before(access);
  load();
  observer->after(access);
  return instruction.next;
}

const Instruction *flat_access(Wave &wave, const Instruction &instruction) {
  const Operand &operand = instruction.source[0];
  const FlatAddresses flat = {
      .base = read_scalar(wave, instruction.source[1]) + instruction.immediate,
      .low = wave.vector[operand.index],
      .high = is_wide(operand.type) ? wave.vector[operand.index + 1] : row_or_zeros(wave, {})};
  if (move_whole_rows(wave, instruction, flat)) return instruction.next;
  const MemoryForm &form = instruction.memory;
  Addresses addresses;
  if (flat.are_in_lds(wave.exec())) {
    resolve_lds(wave, instruction, flat.low, flat.base, addresses);
  } else {
    if (must_wait(wave, instruction)) return await_turn(wave, instruction);
    for_all_lanes(wave.size, [&](int lane) { addresses.lanes[lane] = flat[lane]; });
    resolve_flat(wave, instruction, form.transfer.bytes, wave.exec(), addresses);
    wave.group->polled_host_memory |=
        form.is_coherent && form.recent_allocation().is_visible_to_host();
  }
  move_data(wave, instruction, form.transfer, instruction.destination, wave.exec(), addresses);
  return instruction.next;
}

const Instruction *scratch_access(Wave &wave, const Instruction &instruction) {
  access_scratch(wave, instruction, read_scalar(wave, instruction.source[1]));
  return instruction.next;
}

const Instruction *buffer_access(Wave &wave, const Instruction &instruction) {
  const Buffer buffer(&wave.scalar[instruction.source[1].index]);
  const u32 scalar_offset = read_scalar(wave, instruction.source[2]);
  if (buffer.is_scratch) {
    // The scheduler gives scratch a base of zero. Scalar offsets count bytes of the whole wave.
    access_scratch(wave, instruction, u32(buffer.base + scalar_offset) / wave.size);
  } else {
    if (must_wait(wave, instruction)) return await_turn(wave, instruction);
    access_buffer(wave, instruction, buffer, scalar_offset);
  }
  return instruction.next;
}

}  // namespace device
