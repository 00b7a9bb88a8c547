#include "isa/matrix.h"

#include "isa/bits.h"
#include "isa/floats.h"

namespace device {
namespace {

constexpr u32 most_elements = 2048;

template <class Place>
std::vector<Slot> slots(u32 blocks, u32 rows, u32 columns, Element type, Place place) {
  std::vector<Slot> all;
  for (u32 index = 0; index < blocks * rows * columns; ++index) {
    const auto [lane, item] =
        place(index / columns / rows, index / columns % rows, index % columns);
    all.push_back({u16(lane), u16(item * bits_in(type))});
  }
  return all;
}

u32 moved_lane(u32 lane, u32 pattern) {
  if (pattern == 1 || pattern == 2) return lane % 32 + 32 * (pattern - 1);
  if (pattern == 3) return (lane + 16) % 64;
  return pattern ? lane % 16 + 16 * (pattern - 4) : lane;
}

template <class T, class Widen>
void gather(const Row *rows, const std::vector<Slot> &slots, T *values, Widen widen) {
  for (const auto [lane, offset] : slots) *values++ = widen(rows[offset / 32][lane] >> offset % 32);
}

template <class T>
void read(const Wave &wave, const Operand &operand, Element type, const std::vector<Slot> &slots,
          T *values) {
  if (operand.kind != Operand::Kind::vector) {
    const u64 bits = read_scalar(wave, operand);
    std::fill_n(values, slots.size(),
                type == Element::f64   ? T(bit_cast<double>(bits))
                : type == Element::i32 ? T(i32(bits))
                                       : T(bit_cast<float>(u32(bits))));
    return;
  }
  const Row *rows = &wave.vector[operand.index];
  const auto each = [&](auto widen) { gather(rows, slots, values, widen); };
  switch (type) {
    case Element::f32: return each([](u32 bits) { return bit_cast<float>(bits); });
    case Element::xf32: return each([](u32 bits) { return bit_cast<float>(bits & ~0x1fffu); });
    case Element::f16: return each(from_half);
    case Element::bf16: return each(from_bfloat);
    case Element::fp8: return each([](u8 bits) { return from_small_float(bits, 3); });
    case Element::bf8: return each([](u8 bits) { return from_small_float(bits, 2); });
    case Element::i32: return each([](i32 bits) { return bits; });
    case Element::i8: return each([](i8 bits) { return bits; });
    case Element::u8: return each([](u8 bits) { return bits; });
    case Element::i4: return each([](u32 bits) { return sign_extend(bits, 4); });
    case Element::u4: return each([](u32 bits) { return bits & 15; });
    case Element::f64:
      for (const auto [lane, offset] : slots)
        *values++ =
            bit_cast<double>(rows[offset / 32][lane] | u64{rows[offset / 32 + 1][lane]} << 32);
  }
}

template <class T> void write(Row *rows, Element type, Slot slot, T value) {
  u32 &word = rows[slot.offset / 32][slot.lane];
  if constexpr (sizeof(T) == 8) {
    word = bit_cast<u64>(value);
    rows[slot.offset / 32 + 1][slot.lane] = bit_cast<u64>(value) >> 32;
  } else if (bits_in(type) == 32) {
    word = bit_cast<u32>(value);
  } else {
    const u32 half = type == Element::f16 ? bit_cast<u16>(f16(float(value))) : to_bfloat(value);
    word = (word & ~(0xffffu << slot.offset % 32)) | half << slot.offset % 32;
  }
}

template <class T> void flush_subnormals(T *values, u64 count, Element type) {
  if constexpr (std::is_floating_point_v<T>) {
    const T smallest = type == Element::f16 ? 0x1p-14f : 0x1p-126f;
    for (u64 index = 0; index < count; ++index) {
      if (std::fabs(values[index]) < smallest) values[index] *= 0;
    }
  }
}

template <class T> void multiply(Wave &wave, const Instruction &instruction) {
  const MatrixForm &form = *instruction.matrix;
  T a[most_elements], b[most_elements], sums[most_elements];
  read(wave, instruction.source[0], form.a_type, form.a, a);
  read(wave, instruction.source[1], form.b_type, form.b, b);
  read(wave, instruction.source[2], form.result_type, form.result, sums);
  if (form.flushes) {
    flush_subnormals(a, form.a.size(), form.a_type);
    flush_subnormals(b, form.b.size(), form.b_type);
  }
  for (u32 index = 0; form.negates_c && index < form.result.size(); ++index) sums[index] *= -1;
  for (u32 row = 0; row < form.blocks * form.m; ++row) {
    T *sum = sums + row * form.n;
    for (u32 k = 0; k < form.k; ++k) {
      const T factor = form.negates_product ? -a[row * form.k + k] : a[row * form.k + k];
      const T *others = b + (row / form.m * form.k + k) * form.n;
      for (u32 column = 0; column < form.n; ++column) {
        if constexpr (std::is_integral_v<T>) sum[column] += factor * others[column];
        else sum[column] = std::fma(factor, others[column], sum[column]);
      }
    }
  }
  if (form.flushes) flush_subnormals(sums, form.result.size(), form.result_type);
  for (u32 index = 0; index < form.result.size(); ++index)
    write(&wave.vector[instruction.destination], form.result_type, form.result[index], sums[index]);
}

}  // namespace

u32 bits_in(Element element) {
  constexpr u32 widths[] = {64, 32, 32, 16, 16, 8, 8, 32, 8, 8, 4, 4};
  return widths[int(element)];
}

void lay_out_mfma(MatrixForm &form, const Broadcast &broadcast) {
  const u32 m = form.m, n = form.n, blocks = form.blocks;
  const u32 run = form.k * m * blocks / max_lanes;  // How much of K one lane holds.
  form.a = slots(blocks, m, form.k, form.a_type, [&](u32 block, u32 row, u32 k) {
    block = (block >> broadcast.group_bits << broadcast.group_bits) + broadcast.chosen_block;
    return std::pair(row + m * (block + blocks * (k / run)), k % run);
  });
  form.b = slots(blocks, form.k, n, form.b_type, [&](u32 block, u32 k, u32 column) {
    const u32 lane = column + n * (block + blocks * (k / run));
    return std::pair(moved_lane(lane, broadcast.lane_pattern), k % run);
  });
  form.result = slots(blocks, m, n, form.result_type, [&](u32 block, u32 row, u32 column) {
    if (form.result_type == Element::f64)
      return std::pair(column + n * block + 16 * (row % 4), row / 4);
    // A lane holds four rows in a run. The next four lie in other lanes, as far as those go.
    const u32 blocks_across = divide_up(max_lanes, n * m / 4),
              runs_across = max_lanes / blocks_across / n;
    const u32 runs_down = m / 4 / runs_across;
    return std::pair(column + n * (row / 4 % runs_across + runs_across * (block % blocks_across)),
                     row % 4 + 4 * (row / 4 / runs_across + runs_down * (block / blocks_across)));
  });
}

void lay_out_wmma(MatrixForm &form, u32 wave_size, bool uses_high_halves) {
  const u32 groups = wave_size / 16;
  // On gfx11 each lane has all of K, and each group of 16 lanes a copy. On gfx12 they share it.
  const bool is_shared = target().family == Family::rdna4;
  const u32 run = is_shared ? form.k / groups : form.k;
  const auto input = [&](u32 line, u32 k) { return std::pair(line + 16 * (k / run), k % run); };
  form.a = slots(1, 16, form.k, form.a_type, [&](u32, u32 row, u32 k) { return input(row, k); });
  form.b =
      slots(1, form.k, 16, form.b_type, [&](u32, u32 k, u32 column) { return input(column, k); });
  form.result = slots(1, 16, 16, form.result_type, [&](u32, u32 row, u32 column) {
    if (is_shared && groups == 4)
      return std::pair(column + 32 * (row / 4 % 2) + 16 * (row / 8), row % 4);
    if (is_shared) return std::pair(column + 16 * (row / 8), row % 8);
    const u32 items_per_register = 32 / bits_in(form.result_type);
    return std::pair(column + 16 * (row % groups),
                     row / groups * items_per_register + uses_high_halves);
  });
}

const Instruction *run_matrix(Wave &wave, const Instruction &instruction) {
  const Element type = instruction.matrix->result_type;
  (type == Element::f64   ? multiply<double>
   : type == Element::i32 ? multiply<u32>
                          : multiply<float>)(wave, instruction);
  return instruction.next;
}

}  // namespace device
