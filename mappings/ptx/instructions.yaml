# Inline PTX as C++. docs/kernels.md explains the format.
version: 1

types:
  pred: bool
  b8: uint8_t
  u8: uint8_t
  s8: int8_t
  b16: uint16_t
  u16: uint16_t
  s16: short
  b32: unsigned
  u32: unsigned
  s32: int
  b64: uint64_t
  u64: uint64_t
  s64: int64_t
  f16: _Float16
  bf16: hipify::ptx::BFloat16
  f16x2: hipify::ptx::Half2
  bf16x2: hipify::ptx::Bits32
  tf32: hipify::ptx::Bits32
  e4m3x2: hipify::ptx::E4M3Pair
  e5m2x2: hipify::ptx::E5M2Pair
  f32: float
  f64: double
  # Only in matrices.
  e4m3: hipify::matrix::E4M3
  e5m2: hipify::matrix::E5M2
  s4: hipify::matrix::Integer<4, true>
  u4: hipify::matrix::Integer<4, false>
  b1: void

sets:
  bits: [b16, b32, b64]
  logical: [pred, b16, b32, b64]
  integer: [u16, u32, u64, s16, s32, s64]
  narrow: [u16, u32, s16, s32]
  word: [u32, s32]
  wide: [u32, u64, s32, s64]
  wide_bits: [b32, b64]
  any_integer: [u8, u16, u32, u64, s8, s16, s32, s64]
  bits_or_integer: [b16, b32, b64, u16, u32, u64, s16, s32, s64]
  real: [f32, f64]
  half: [f16, f16x2]
  small_real: [f16, bf16]
  fp8_pair: [e4m3x2, e5m2x2]
  any_real: [f16, bf16, f32, f64]
  address: [u32, u64]
  number: [b16, b32, b64, u16, u32, u64, s16, s32, s64, f32, f64]
  register: [pred, b16, b32, b64, u16, u32, u64, s16, s32, s64, f32, f64]
  stored: [b8, b16, b32, b64, u8, u16, u32, u64, s8, s16, s32, s64, f32, f64]
  atomic: [b16, b32, b64, u32, u64, s32, s64, f32, f64]

# The instructions whose 64-bit operands may be pointers in C++.
take_pointers: [mov, selp, setp, add, sub, mad, and, or, cvt, cvta, isspacep, ld, st, atom]

# Modifiers of which an instruction takes one. `default` stands in when an optional one is absent.
choices:
  round:
    {default: "hipify::Round::rn", rn: "hipify::Round::rn", rz: "hipify::Round::rz",
     rp: "hipify::Round::ru", rm: "hipify::Round::rd"}
  whole:
    {rni: "hipify::Round::rn", rzi: "hipify::Round::rz", rpi: "hipify::Round::ru",
     rmi: "hipify::Round::rd"}
  relation:
    {eq: eq, ne: ne, lt: lt, le: le, gt: gt, ge: ge, lo: lt, ls: le, hi: gt, hs: ge, equ: equ,
     neu: neu, ltu: ltu, leu: leu, gtu: gtu, geu: geu, num: num, nan: nan}
  combine: {and: "&", or: "|", xor: "^"}
  part: {lo: lo, hi: hi}
  range: {wrap: "", clamp: c}
  direction: {l: l, r: r}
  permute: {f4e: f4e, b4e: b4e, rc8: rc8, ecl: ecl, ecr: ecr, rc16: rc16}
  shuffle: {idx: index, up: up, down: down, bfly: butterfly}
  verdict: {any: any, all: all, uni: uni, ballot: ballot}
  reduction: {add: add, min: min, max: max, and: and, or: or, xor: xor}
  update: {add: add, min: min, max: max, and: and, or: or, xor: xor, exch: exchange, inc: inc, dec: dec}
  block_vote: {popc: count, and: and, or: or}
  space: {global: "", shared: "", "shared::cta": ""}
  shared: {shared: "", "shared::cta": ""}
  scope:
    {default: __HIP_MEMORY_SCOPE_AGENT, cta: __HIP_MEMORY_SCOPE_WORKGROUP,
     gpu: __HIP_MEMORY_SCOPE_AGENT, sys: __HIP_MEMORY_SCOPE_SYSTEM}
  order:
    {default: __ATOMIC_RELAXED, relaxed: __ATOMIC_RELAXED, acquire: __ATOMIC_ACQUIRE,
     release: __ATOMIC_RELEASE, acq_rel: __ATOMIC_ACQ_REL}
  fence_order: {sc: "", acq_rel: "", acquire: "", release: ""}
  fence_scope: {cta: _block, gl: "", gpu: "", sys: _system}
  # These cache operators decide who sees a value. The hints below them only affect speed.
  coherent:
    {cg: __HIP_MEMORY_SCOPE_AGENT, cv: __HIP_MEMORY_SCOPE_SYSTEM, wt: __HIP_MEMORY_SCOPE_SYSTEM,
     volatile: __HIP_MEMORY_SCOPE_SYSTEM}
  cache: {ca: "", cs: "", lu: "", wb: ""}
  copy_cache: {ca: "", cg: ""}
  level: {L1: "", L2: "", "L2::evict_last": "", "L2::evict_normal": ""}
  eviction:
    {"L1::evict_normal": "", "L1::evict_unchanged": "", "L1::evict_first": "", "L1::evict_last": "",
     "L1::no_allocate": ""}
  shape: {m16n8k4: "", m16n8k8: "", m16n8k16: "", m16n8k32: "", m16n8k64: "", m16n8k128: "", m16n8k256: ""}
  # Not for halves, whose m8n8k4 is four products in another layout.
  small_shape: {m8n8k4: "", m8n8k16: "", m8n8k32: "", m8n8k128: ""}
  bit_product: {xor: "hipify::matrix::Bit<true>", and: "hipify::matrix::Bit<false>"}
  matrices: {x1: 1, x2: 2, x4: 4}
  transposes: {default: false, trans: true}
  saturates: {default: false, sat: true, satfinite: true}
  rectifies: {default: false, relu: true}
  video: {vadd: add, vsub: sub, vabsdiff: absdiff, vmin: min, vmax: max}
  video_shift: {vshl: shl, vshr: shr}
  video_2: {vadd2: add, vsub2: sub, vavrg2: avrg, vabsdiff2: absdiff, vmin2: min, vmax2: max}
  video_4: {vadd4: add, vsub4: sub, vavrg4: avrg, vabsdiff4: absdiff, vmin4: min, vmax4: max}
  video_relation: {eq: eq, ne: ne, lt: lt, le: le, gt: gt, ge: ge}
  video_range: {clamp: clamp, wrap: wrap}
  second: {default: none, add: add, min: min, max: max}
  accumulates: {default: false, add: true}
  plus: {default: 0, po: 1}
  scale: {default: 0, shr7: 7, shr15: 15}
  arrival: {arrive: false, arrive_drop: true}
  wait: {test_wait: "", try_wait: ""}
  ahead: {"L2::64B": "", "L2::128B": "", "L2::256B": ""}

# Modifiers that pass an instruction's values of some types through a function.
adjustments:
  ftz: {types: [f32], inputs: "hipify::ptx::flush", result: "hipify::ptx::flush"}
  sat: {types: [f16, f32, f64], result: "hipify::ptx::saturate"}

registers:
  ptx.h:
    tid.x: threadIdx.x
    tid.y: threadIdx.y
    tid.z: threadIdx.z
    ntid.x: blockDim.x
    ntid.y: blockDim.y
    ntid.z: blockDim.z
    ctaid.x: blockIdx.x
    ctaid.y: blockIdx.y
    ctaid.z: blockIdx.z
    nctaid.x: gridDim.x
    nctaid.y: gridDim.y
    nctaid.z: gridDim.z
    globaltimer: hipify::ptx::nanoseconds()
    globaltimer_lo: static_cast<unsigned>(hipify::ptx::nanoseconds())
    globaltimer_hi: static_cast<unsigned>(hipify::ptx::nanoseconds() >> 32)
  clock.h:
    clock: static_cast<unsigned>(clock64())
    clock64: clock64()
  ptx_resources.h:
    smid: hipify::ptx::multiprocessor_id()
    dynamic_smem_size: hipify::ptx::dynamic_shared_bytes()
    total_smem_size: hipify::ptx::total_shared_bytes()
  warp.h:
    laneid: hipify::lane_id()
    warpid: hipify::warp_id()
    WARP_SZ: hipify::warp_size
    lanemask_eq: hipify::lanemask_eq()
    lanemask_lt: hipify::lanemask_lt()
    lanemask_le: hipify::lanemask_le()
    lanemask_gt: hipify::lanemask_gt()
    lanemask_ge: hipify::lanemask_ge()

# By support header. The first row that fits an instruction is used.
instructions:
  ptx.h:
    - {op: mov, types: [register], operands: T = T, code: $a}
    - {op: selp, types: [number], operands: T = T T pred, code: "hipify::ptx::select<$T>($a, $b, $c)"}
    - {op: slct, types: [number, s32], operands: T = T T S, code: "hipify::ptx::select<$T>($a, $b, int($c) >= 0)"}
    - op: setp.relation.ftz?
      types: [number]
      operands: pred = T T
      code: hipify::ptx::compare<$T>($a, $b).$relation()
      second: "!hipify::ptx::compare<$T>($a, $b).$relation()"
    - op: setp.relation.combine.ftz?
      types: [number]
      operands: pred = T T pred
      code: hipify::ptx::compare<$T>($a, $b).$relation() $combine $c
      second: "(!hipify::ptx::compare<$T>($a, $b).$relation()) $combine $c"
    - {op: "set.relation.ftz?", types: [word, number], operands: T = S S, code: "-$T(hipify::ptx::compare<$S>($a, $b).$relation())"}
    - {op: "set.relation.ftz?", types: [f32, number], operands: T = S S, code: "float(hipify::ptx::compare<$S>($a, $b).$relation())"}
    - {op: "bar.cta?.sync", operands: u32, code: __syncthreads()}
    - {op: "barrier.cta?.sync.aligned?", operands: u32, code: __syncthreads()}
    - {op: "bar.cta?.red.block_vote", types: [[u32, pred]], operands: T = u32 pred, code: "__syncthreads_$block_vote($b)"}
    - {op: membar.fence_scope, code: "__threadfence$fence_scope()"}
    - {op: "fence.fence_order?.fence_scope", code: "__threadfence$fence_scope()"}
    - {op: trap, code: __builtin_trap()}
    # No call that makes a multicast address converts, so these can only fault, as they would on
    # NVIDIA with any other address. A program that asks the device first never reaches them.
    - {op: "multimem.st.weak?.order?.scope?.space?", types: [number], operands: address T, code: __builtin_trap()}
    - {op: "multimem.red.order?.scope?.space?.reduction", types: [number], operands: address T, code: __builtin_trap()}
    - {op: "multimem.ld_reduce.weak?.order?.scope?.space?.reduction", types: [number], operands: T = address, code: "(__builtin_trap(), $T())"}
    - {op: brkpt, code: __builtin_debugtrap()}

  intrinsics.h:
    - {op: nanosleep, types: [u32], operands: T, code: __nanosleep($a)}

  packed.h:
    - {op: dp4a, types: [word, word], operands: u32 = T S u32, code: "hipify::packed::dot<hipify::ptx::Byte<$T>, hipify::ptx::Byte<$S>>($a, $b, $c)"}
    - {op: dp2a.lo, types: [word, word], operands: u32 = T S u32, code: "hipify::packed::dot<hipify::ptx::Short<$T>, hipify::ptx::Byte<$S>>($a, $b, $c)"}
    - {op: dp2a.hi, types: [word, word], operands: u32 = T S u32, code: "hipify::packed::dot<hipify::ptx::Short<$T>, hipify::ptx::Byte<$S>>($a, unsigned($b) >> 16, $c)"}

  ptx_integer.h:
    - {op: add, types: [integer], operands: T = T T, code: "hipify::ptx::add<$T>($a, $b)"}
    - {op: sub, types: [integer], operands: T = T T, code: "hipify::ptx::sub<$T>($a, $b)"}
    - {op: add.sat, types: [s32], operands: T = T T, code: "hipify::ptx::add_sat($a, $b)"}
    - {op: sub.sat, types: [s32], operands: T = T T, code: "hipify::ptx::sub_sat($a, $b)"}
    - {op: neg, types: [integer], operands: T = T, code: "hipify::ptx::sub<$T>(0, $a)"}
    - {op: abs, types: [integer], operands: T = T, code: "hipify::ptx::sad<$T>($a, 0, 0)"}
    - {op: sad, types: [integer], operands: T = T T T, code: "hipify::ptx::sad<$T>($a, $b, $c)"}
    - {op: min, types: [integer], operands: T = T T, code: "hipify::ptx::lesser<$T>($a, $b)"}
    - {op: max, types: [integer], operands: T = T T, code: "hipify::ptx::greater<$T>($a, $b)"}
    - {op: div, types: [integer], operands: T = T T, code: "hipify::ptx::div<$T>($a, $b)"}
    - {op: rem, types: [integer], operands: T = T T, code: "hipify::ptx::rem<$T>($a, $b)"}
    - {op: mul.part, types: [integer], operands: T = T T, code: "hipify::ptx::mul_$part<$T>($a, $b)"}
    - {op: mul.wide, types: [narrow], operands: W = T T, code: "hipify::ptx::mul_wide<$T>($a, $b)"}
    - {op: mul24.part, types: [word], operands: T = T T, code: "hipify::ptx::mul24_$part<$T>($a, $b)"}
    - {op: mad.part, types: [integer], operands: T = T T T, code: "hipify::ptx::add<$T>(hipify::ptx::mul_$part<$T>($a, $b), $c)"}
    - {op: mad.wide, types: [narrow], operands: W = T T W, code: "hipify::ptx::add<$W>(hipify::ptx::mul_wide<$T>($a, $b), $c)"}
    - {op: mad24.part, types: [word], operands: T = T T T, code: "hipify::ptx::add<$T>(hipify::ptx::mul24_$part<$T>($a, $b), $c)"}

    - {op: add.cc, types: [wide], operands: T = T T, carry: [writes], code: "hipify::ptx::add_cc<$T>($a, $b, false, $carry)"}
    - {op: addc.cc, types: [wide], operands: T = T T, carry: [reads, writes], code: "hipify::ptx::add_cc<$T>($a, $b, $carry, $carry)"}
    - {op: addc, types: [wide], operands: T = T T, carry: [reads], code: "hipify::ptx::addc<$T>($a, $b, $carry)"}
    - {op: sub.cc, types: [wide], operands: T = T T, carry: [writes], code: "hipify::ptx::sub_cc<$T>($a, $b, true, $carry)"}
    - {op: subc.cc, types: [wide], operands: T = T T, carry: [reads, writes], code: "hipify::ptx::sub_cc<$T>($a, $b, $carry, $carry)"}
    - {op: subc, types: [wide], operands: T = T T, carry: [reads], code: "hipify::ptx::subc<$T>($a, $b, $carry)"}
    - {op: mad.part.cc, types: [wide], operands: T = T T T, carry: [writes], code: "hipify::ptx::add_cc<$T>(hipify::ptx::mul_$part<$T>($a, $b), $c, false, $carry)"}
    - {op: madc.part.cc, types: [wide], operands: T = T T T, carry: [reads, writes], code: "hipify::ptx::add_cc<$T>(hipify::ptx::mul_$part<$T>($a, $b), $c, $carry, $carry)"}
    - {op: madc.part, types: [wide], operands: T = T T T, carry: [reads], code: "hipify::ptx::addc<$T>(hipify::ptx::mul_$part<$T>($a, $b), $c, $carry)"}

    - {op: and, types: [logical], operands: T = T T, code: "hipify::ptx::bit_and<$T>($a, $b)"}
    - {op: or, types: [logical], operands: T = T T, code: "hipify::ptx::bit_or<$T>($a, $b)"}
    - {op: xor, types: [logical], operands: T = T T, code: "hipify::ptx::bit_xor<$T>($a, $b)"}
    - {op: not, types: [bits], operands: T = T, code: "$T(~$T($a))"}
    - {op: not, types: [pred], operands: T = T, code: "!bool($a)"}
    - {op: cnot, types: [bits], operands: T = T, code: "!$T($a)"}
    - {op: lop3, types: [b32], operands: T = T T T T, code: "hipify::ptx::lop3($a, $b, $c, $d)"}
    - {op: shl, types: [bits], operands: T = T u32, code: "hipify::ptx::shl<$T>($a, $b)"}
    - {op: shr, types: [bits_or_integer], operands: T = T u32, code: "hipify::ptx::shr<$T>($a, $b)"}
    - {op: shf.direction.range, types: [b32], operands: T = T T T, code: "__funnelshift_$direction$range($a, $b, $c)"}
    - {op: popc, types: [wide_bits], operands: u32 = T, code: "__builtin_popcountll($T($a))"}
    - {op: clz, types: [wide_bits], operands: u32 = T, code: "hipify::ptx::clz<$T>($a)"}
    - {op: brev, types: [b32], operands: T = T, code: __brev($a)}
    - {op: brev, types: [b64], operands: T = T, code: __brevll($a)}
    - {op: bfind, types: [wide], operands: u32 = T, code: "hipify::ptx::bfind<$T>($a)"}
    - {op: bfind.shiftamt, types: [wide], operands: u32 = T, code: "hipify::ptx::bfind_shift<$T>($a)"}
    - {op: fns, types: [b32], operands: T = T T s32, code: "__fns($a, $b, $c)"}
    - {op: szext.clamp, types: [word], operands: T = T u32, code: "hipify::ptx::bfe<$T>($a, 0, hipify::ptx::lesser<unsigned>($b, 32))"}
    - {op: szext.wrap, types: [word], operands: T = T u32, code: "hipify::ptx::bfe<$T>($a, 0, unsigned($b) % 32)"}
    - {op: bfe, types: [wide], operands: T = T u32 u32, code: "hipify::ptx::bfe<$T>($a, $b, $c)"}
    - {op: bfi, types: [wide_bits], operands: T = T T u32 u32, code: "hipify::ptx::bfi<$T>($a, $b, $c, $d)"}
    - {op: bmsk.clamp, types: [b32], operands: T = T T, code: "hipify::ptx::bit_mask<$T>($a, $b)"}
    - {op: bmsk.wrap, types: [b32], operands: T = T T, code: "hipify::ptx::bit_mask<$T>($T($a) % 32, $T($b) % 32)"}
    - {op: prmt, types: [b32], operands: T = T T T, code: "hipify::ptx::prmt($a, $b, $c)"}
    - {op: prmt.permute, types: [b32], operands: T = T T T, code: "hipify::ptx::prmt_$permute($a, $b, $c)"}
    - {op: cvt, types: [any_integer, any_integer], operands: T = S, code: "$T($S($a))"}
    - {op: cvt.sat, types: [any_integer, any_integer], operands: T = S, code: "hipify::ptx::clamp_to<$T, $S>($a)"}

  ptx_real.h:
    - {op: "add.round?.ftz?.sat?", types: [real], operands: T = T T, code: "hipify::rounded::add<$T>($round, $a, $b)"}
    - {op: "sub.round?.ftz?.sat?", types: [real], operands: T = T T, code: "hipify::rounded::subtract<$T>($round, $a, $b)"}
    - {op: "mul.round?.ftz?.sat?", types: [real], operands: T = T T, code: "hipify::rounded::multiply<$T>($round, $a, $b)"}
    - {op: "fma.round.ftz?.sat?", types: [real], operands: T = T T T, code: "hipify::rounded::multiply_add<$T>($round, $a, $b, $c)"}
    - {op: "mad.round.ftz?.sat?", types: [real], operands: T = T T T, code: "hipify::rounded::multiply_add<$T>($round, $a, $b, $c)"}
    - {op: "div.round.ftz?", types: [real], operands: T = T T, code: "hipify::rounded::divide<$T>($round, $a, $b)"}
    - {op: "rcp.round.ftz?", types: [real], operands: T = T, code: "hipify::rounded::reciprocal<$T>($round, $a)"}
    - {op: "sqrt.round.ftz?", types: [real], operands: T = T, code: "hipify::rounded::square_root<$T>($round, $a)"}
    - {op: "abs.ftz?", types: [real], operands: T = T, code: "fabs($T($a))"}
    - {op: "neg.ftz?", types: [real], operands: T = T, code: "-$T($a)"}
    - {op: "min.ftz?", types: [real], operands: T = T T, code: "fmin($T($a), $T($b))"}
    - {op: "max.ftz?", types: [real], operands: T = T T, code: "fmax($T($a), $T($b))"}
    - {op: "min.NaN.ftz?", types: [f32], operands: T = T T, code: "hipify::ptx::min_nan($a, $b)"}
    - {op: "max.NaN.ftz?", types: [f32], operands: T = T T, code: "hipify::ptx::max_nan($a, $b)"}
    - {op: testp.finite, types: [real], operands: pred = T, code: "__builtin_isfinite($T($a))"}
    - {op: testp.infinite, types: [real], operands: pred = T, code: "bool(__builtin_isinf($T($a)))"}
    - {op: testp.number, types: [real], operands: pred = T, code: "!__builtin_isnan($T($a))"}
    - {op: testp.notanumber, types: [real], operands: pred = T, code: "__builtin_isnan($T($a))"}
    - {op: testp.normal, types: [real], operands: pred = T, code: "bool(__builtin_fpclassify(0, 0, 1, 0, 1, $T($a)))"}
    - {op: testp.subnormal, types: [real], operands: pred = T, code: "bool(__builtin_fpclassify(0, 0, 0, 1, 0, $T($a)))"}
    - {op: copysign, types: [real], operands: T = T T, code: "copysign($T($b), $T($a))"}

    - {op: "div.approx.ftz?", types: [f32], operands: T = T T, code: "__fdividef($a, $b)"}
    - {op: "div.full.ftz?", types: [f32], operands: T = T T, code: "__fdividef($a, $b)"}
    - {op: "rcp.approx.ftz?", types: [real], operands: T = T, code: "1 / $T($a)"}
    - {op: "sqrt.approx.ftz?", types: [f32], operands: T = T, code: sqrtf($a)}
    - {op: "rsqrt.approx.ftz?", types: [f32], operands: T = T, code: rsqrtf($a)}
    - {op: "rsqrt.approx.ftz?", types: [f64], operands: T = T, code: "1 / sqrt($T($a))"}
    - {op: "sin.approx.ftz?", types: [f32], operands: T = T, code: __sinf($a)}
    - {op: "cos.approx.ftz?", types: [f32], operands: T = T, code: __cosf($a)}
    - {op: "lg2.approx.ftz?", types: [f32], operands: T = T, code: log2f($a)}
    - {op: "ex2.approx.ftz?", types: [f32], operands: T = T, code: exp2f($a)}
    - {op: tanh.approx, types: [f32], operands: T = T, code: tanhf($a)}
    - {op: ex2.approx, types: [half], operands: T = T, code: "hipify::ptx::each($T($a), [](float x) { return exp2f(x); })"}
    - {op: tanh.approx, types: [half], operands: T = T, code: "hipify::ptx::each($T($a), [](float x) { return tanhf(x); })"}

    - {op: "add.rn?", types: [half], operands: T = T T, code: "hipify::ptx::half_add<$T>($a, $b)"}
    - {op: "sub.rn?", types: [half], operands: T = T T, code: "hipify::ptx::half_add<$T>($a, -$T($b))"}
    - {op: "mul.rn?", types: [half], operands: T = T T, code: "hipify::ptx::half_mul<$T>($a, $b)"}
    - {op: fma.rn, types: [half], operands: T = T T T, code: "__builtin_elementwise_fma($T($a), $T($b), $T($c))"}
    - {op: neg, types: [half], operands: T = T, code: "-$T($a)"}

    - {op: "cvt.whole.ftz?.sat?", types: [any_integer, any_real], operands: T = S, code: "hipify::rounded::to_integer<$T>($whole, hipify::ptx::widen($S($a)))"}
    - {op: "cvt.whole.ftz?.sat?", types: [real, real], operands: T = S, code: "hipify::rounded::whole<$S>($whole, $a)"}
    - {op: "cvt.round.ftz?.sat?", types: [real, any_integer], operands: T = S, code: "hipify::rounded::to_real<$T, $S>($round, $a)"}
    - {op: "cvt.round?.ftz?.sat?", types: [real, any_real], operands: T = S, code: "hipify::rounded::to_real<$T>($round, hipify::ptx::widen($S($a)))"}
    - {op: "cvt.round.ftz?", types: [small_real, real], operands: T = S, code: "hipify::ptx::narrow<$T>($round, $a)"}
    - {op: cvt.round, types: [small_real, any_integer], operands: T = S, code: "hipify::ptx::narrow<$T>($round, hipify::rounded::sticky_double($S($a)))"}
    - {op: cvt.round, types: [f16x2, f32], operands: T = S S, code: "hipify::ptx::narrow_pair<$T, _Float16>($round, $a, $b)"}
    - {op: cvt.round, types: [bf16x2, f32], operands: T = S S, code: "hipify::ptx::narrow_pair<$T, hipify::ptx::BFloat16>($round, $a, $b)"}
    - {op: cvt.rna, types: [tf32, f32], operands: T = S, code: "hipify::ptx::to_tf32($a)"}

  ptx_fp8.h:
    - {op: "cvt.rn.satfinite.rectifies?", types: [fp8_pair, f32], operands: T = S S, code: "$T::of($rectifies, $a, $b)"}
    - {op: "cvt.rn.satfinite.rectifies?", types: [fp8_pair, f16x2], operands: T = S, code: "$T::of($rectifies, $a)"}
    - {op: "cvt.rn.rectifies?", types: [f16x2, fp8_pair], operands: T = S, code: "$a.halves($rectifies)"}

  ptx_memory.h:
    - {op: "ld.weak?.space?.nc?.cache?.eviction?.ahead?.vector?", types: [stored], operands: T = address, code: "hipify::ptx::load<$T>($a)"}
    - {op: "ldu.global?.vector?", types: [stored], operands: T = address, code: "hipify::ptx::load<$T>($a)"}
    - {op: "ld.space?.nc?.coherent.ahead?.vector?", types: [stored], operands: T = address, code: "hipify::ptx::load_coherent<$T, $coherent>($a)"}
    - {op: "ld.order.scope.space?.eviction?.ahead?.vector?", types: [stored], operands: T = address, code: "hipify::ptx::load_coherent<$T, $scope, $order>($a)"}
    - {op: "st.weak?.space?.cache?.eviction?.vector?", types: [stored], operands: address T, code: "hipify::ptx::store<$T>($a, $b)"}
    - {op: "st.space?.coherent.vector?", types: [stored], operands: address T, code: "hipify::ptx::store_coherent<$T, $coherent>($a, $b)"}
    - {op: "st.order.scope.space?.eviction?.vector?", types: [stored], operands: address T, code: "hipify::ptx::store_coherent<$T, $scope, $order>($a, $b)"}
    - {op: "atom.order?.scope?.space?.update", types: [atomic], operands: T = address T, code: "hipify::ptx::atomic_$update<$T, $scope, $order>($a, $b)"}
    - {op: "atom.order?.scope?.space?.cas", types: [bits], operands: T = address T T, code: "hipify::ptx::atomic_cas<$T, $scope, $order>($a, $b, $c)"}
    - {op: "red.order?.scope?.space?.update", types: [atomic], operands: address T, code: "hipify::ptx::atomic_$update<$T, $scope, $order>($a, $b)"}
    - {op: "prefetch.global?.level", operands: address, code: (void)$a}
    - {op: prefetchu.L1, operands: address, code: (void)$a}
    - {op: "cvta.to?.global", types: [u64], operands: T = T, code: $a}
    - {op: cvta.to.shared, types: [address], operands: T = T, code: "__cvta_generic_to_shared(hipify::ptx::address($a))"}
    - {op: cvta.shared, types: [u64], operands: T = T, code: "hipify::ptx::read<$T>(__cvta_shared_to_generic($a))"}
    - {op: isspacep.shared, operands: pred = u64, code: "__isShared(hipify::ptx::address($a))"}
    - {op: isspacep.global, operands: pred = u64, code: "__isGlobal(hipify::ptx::address($a))"}
    # The copy is done at once, which leaves nothing to wait for.
    - {op: "cp.async.copy_cache.shared.global.ahead?", operands: address global u32, code: "hipify::pipeline_memcpy_async($a, $b, $c)"}
    - {op: "cp.async.copy_cache.shared.global.ahead?", operands: address global u32 u32, code: "hipify::ptx::copy_and_fill($a, $b, $c, $d)"}
    - {op: cp.async.commit_group, code: (void)0}
    - {op: cp.async.wait_group, operands: u32, code: (void)0}
    - {op: cp.async.wait_all, code: (void)0}

  ptx_warp.h:
    - op: shfl.sync.shuffle
      types: [b32]
      operands: T = T T T u32
      code: hipify::ptx::shfl(hipify::detail::Shuffle::$shuffle, $a, $b, $c, $d)
      second: hipify::ptx::shfl_source(hipify::detail::Shuffle::$shuffle, $b, $c).in_range
    - op: shfl.shuffle
      types: [b32]
      operands: T = T T T
      code: hipify::ptx::shfl(hipify::detail::Shuffle::$shuffle, $a, $b, $c)
      second: hipify::ptx::shfl_source(hipify::detail::Shuffle::$shuffle, $b, $c).in_range
    - {op: vote.sync.verdict, types: [[pred, b32]], operands: T = pred u32, code: "hipify::${verdict}_sync($b, $a)"}
    - {op: vote.verdict, types: [[pred, b32]], operands: T = pred, code: "hipify::${verdict}_sync(~0u, $a)"}
    - {op: match.any.sync, types: [wide_bits], operands: u32 = T u32, code: "hipify::match_any_sync($b, $T($a))"}
    - {op: redux.sync.reduction, types: [[u32, s32, b32]], operands: T = T u32, code: "hipify::reduce_${reduction}_sync($b, $T($a))"}
    - {op: activemask, types: [b32], operands: T =, code: "hipify::activemask()"}
    - {op: bar.warp.sync, operands: u32, code: "hipify::syncwarp($a)"}

  ptx_video.h:
    - op: video.saturates?
      types: [word, word, word]
      operands: "part = part part"
      code: hipify::ptx::scalar_video<$T, $S, $U>(hipify::ptx::Video::$video, $saturates, $part, $a, $b)
    - op: video.saturates?.second?
      types: [word, word, word]
      operands: "part = part part u32"
      code: hipify::ptx::scalar_video<$T, $S, $U>(hipify::ptx::Video::$video, $saturates, $part, $a, $b, $c, hipify::ptx::Video::$second)
    - op: video_shift.saturates?.video_range
      types: [word, word, u32]
      operands: "part = part part"
      code: hipify::ptx::scalar_video<$T, $S, $U>(hipify::ptx::Video::${video_shift}_$video_range, $saturates, $part, $a, $b)
    - op: video_shift.saturates?.video_range.second?
      types: [word, word, u32]
      operands: "part = part part u32"
      code: hipify::ptx::scalar_video<$T, $S, $U>(hipify::ptx::Video::${video_shift}_$video_range, $saturates, $part, $a, $b, $c, hipify::ptx::Video::$second)
    - op: vset.video_relation
      types: [word, word]
      operands: "part = part part"
      code: hipify::ptx::scalar_video<unsigned, $T, $S>(hipify::ptx::Video::$video_relation, false, $part, $a, $b)
    - op: vset.video_relation.second?
      types: [word, word]
      operands: "part = part part u32"
      code: hipify::ptx::scalar_video<unsigned, $T, $S>(hipify::ptx::Video::$video_relation, false, $part, $a, $b, $c, hipify::ptx::Video::$second)
    - op: vmad.plus?.saturates?.scale?
      types: [word, word, word]
      operands: "u32 = part part u32"
      code: hipify::ptx::vmad<$S, $U>($saturates, $plus, $scale, $a, $b, $c)
    - op: video_2.saturates?.accumulates?
      types: [word, word, word]
      operands: "part = part part u32"
      code: hipify::ptx::simd_video<2, $T, $S, $U>(hipify::ptx::Video::$video_2, $saturates, $accumulates, $part, $a, $b, $c)
    - op: vset2.video_relation.accumulates?
      types: [word, word]
      operands: "part = part part u32"
      code: hipify::ptx::simd_video<2, unsigned, $T, $S>(hipify::ptx::Video::$video_relation, false, $accumulates, $part, $a, $b, $c)
    - op: video_4.saturates?.accumulates?
      types: [word, word, word]
      operands: "part = part part u32"
      code: hipify::ptx::simd_video<4, $T, $S, $U>(hipify::ptx::Video::$video_4, $saturates, $accumulates, $part, $a, $b, $c)
    - op: vset4.video_relation.accumulates?
      types: [word, word]
      operands: "part = part part u32"
      code: hipify::ptx::simd_video<4, unsigned, $T, $S>(hipify::ptx::Video::$video_relation, false, $accumulates, $part, $a, $b, $c)

  ptx_matrix.h:
    - op: mma.sync.aligned.row.col.shape
      types: [[f16, f32], f16, f16, [f16, f32]]
      operands: "{b32} = {b32} {b32} {b32}"
      code: hipify::ptx::mma<$T, $S, $U, $V>($a, $b, $c)
    - op: mma.sync.aligned.row.col.shape
      types: [f32, bf16, bf16, f32]
      operands: "{b32} = {b32} {b32} {b32}"
      code: hipify::ptx::mma<$T, $S, $U, $V>($a, $b, $c)
    - op: mma.sync.aligned.row.col.shape
      types: [f32, tf32, tf32, f32]
      operands: "{b32} = {b32} {b32} {b32}"
      code: hipify::ptx::mma<$T, $S, $U, $V>($a, $b, $c)
    - op: mma.sync.aligned.row.col.shape
      types: [[f16, f32], [e4m3, e5m2], [e4m3, e5m2], [f16, f32]]
      operands: "{b32} = {b32} {b32} {b32}"
      code: hipify::ptx::mma<$T, $S, $U, $V>($a, $b, $c)
    - op: mma.sync.aligned.row.col.shape?.small_shape?.rn?
      types: [f64, f64, f64, f64]
      operands: "{f64} = {f64} {f64} {f64}"
      code: hipify::ptx::mma<$T, $S, $U, $V>($a, $b, $c)
    - op: mma.sync.aligned.row.col.shape?.small_shape?.saturates?
      types: [s32, [s8, u8], [s8, u8], s32]
      operands: "{b32} = {b32} {b32} {b32}"
      code: hipify::ptx::mma<$T, $S, $U, $V>($a, $b, $c, $saturates)
    - op: mma.sync.aligned.row.col.shape?.small_shape?.saturates?
      types: [s32, [s4, u4], [s4, u4], s32]
      operands: "{b32} = {b32} {b32} {b32}"
      code: hipify::ptx::mma<$T, $S, $U, $V>($a, $b, $c, $saturates)
    - op: mma.sync.aligned.row.col.shape?.small_shape?.bit_product.popc
      types: [s32, b1, b1, s32]
      operands: "{b32} = {b32} {b32} {b32}"
      code: hipify::ptx::mma<int, $bit_product, $bit_product, int>($a, $b, $c)
    - op: ldmatrix.sync.aligned.m8n8.matrices.transposes?.shared?
      types: [b16]
      operands: "{b32} = offset"
      code: hipify::ptx::ldmatrix<$matrices>($a, $transposes)
    - op: stmatrix.sync.aligned.m8n8.matrices.transposes?.shared?
      types: [b16]
      operands: "offset {b32}"
      code: hipify::ptx::stmatrix($a, $b, $transposes)
    - op: movmatrix.sync.aligned.m8n8.trans
      types: [b16]
      operands: "b32 = b32"
      code: hipify::ptx::movmatrix($a)

  named_barriers.h:
    - {op: "bar.cta?.sync", operands: u32 u32, code: "hipify::barrier_sync($a, $b)"}
    - {op: "barrier.cta?.sync.aligned?", operands: u32 u32, code: "hipify::barrier_sync($a, $b)"}
    - {op: "bar.cta?.arrive", operands: u32 u32, code: "hipify::barrier_arrive($a, $b)"}
    - {op: "barrier.cta?.arrive.aligned?", operands: u32 u32, code: "hipify::barrier_arrive($a, $b)"}

  barrier.h:
    - {op: "mbarrier.init.shared?", types: [b64], operands: address u32, code: "hipify::mbarrier($a).init($b)"}
    - {op: "mbarrier.inval.shared?", types: [b64], operands: address, code: (void)$a}
    - {op: "mbarrier.arrival.order?.cta?.shared?", types: [b64], operands: T = address, code: "hipify::mbarrier($a).arrive(1, $arrival)"}
    - {op: "mbarrier.arrival.noComplete?.order?.cta?.shared?", types: [b64], operands: T = address u32, code: "hipify::mbarrier($a).arrive($b, $arrival)"}
    - {op: "mbarrier.wait.order?.cta?.shared?", types: [b64], operands: pred = address T, code: "hipify::mbarrier($a).has_passed($b)"}
    - {op: "mbarrier.try_wait.order?.cta?.shared?", types: [b64], operands: pred = address T u32, code: "hipify::mbarrier($a).has_passed($b)"}
    - {op: "mbarrier.wait.parity.order?.cta?.shared?", types: [b64], operands: pred = address u32, code: "hipify::mbarrier($a).has_passed_parity($b)"}
    - {op: "mbarrier.try_wait.parity.order?.cta?.shared?", types: [b64], operands: pred = address u32 u32, code: "hipify::mbarrier($a).has_passed_parity($b)"}
    - {op: mbarrier.pending_count, types: [b64], operands: u32 = T, code: "unsigned($a) & 0xfffff"}
    - {op: "cp.async.mbarrier.arrive.shared?", types: [b64], operands: address, code: (void)$a}
    - {op: "cp.async.mbarrier.arrive.noinc.shared?", types: [b64], operands: address, code: "hipify::mbarrier($a).arrive()"}

# The way out for an instruction or a register that has no translation.
advice:
  - names: [wgmma, tcgen05, mma, ldmatrix, stmatrix]
    instead: Use a dense form of mma.sync with 16 rows, or nvcuda::wmma; both are converted
  - names: [wmma]
    instead: Call the functions of nvcuda::wmma, which are converted
  - names: [bar, barrier, mbarrier]
    instead: AMD GPUs have no clusters and no tensor memory accelerator; use the forms for one block
  - names: [cp, tensormap, multimem, mapa, getctarank, griddepcontrol, setmaxnreg]
    instead: AMD GPUs have no such unit; use plain loads and stores
  - names: [exit]
    instead: One lane cannot end on its own inside a function; return from the kernel
  - names: [tex, tld4, suld, sust]
    instead: Call the texture and surface functions, which are converted
  - names: ["%nsmid"]
    instead: Pass multiProcessorCount to the kernel; every %smid is below it
