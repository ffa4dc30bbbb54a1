// Compiled once for each instruction set, so it has Highway's guard.
#if defined(THRONG_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef THRONG_LANES_INL_H
#undef THRONG_LANES_INL_H
#else
#define THRONG_LANES_INL_H
#endif

#include <hwy/highway.h>

#include "simcore/movement/steering_batch.h"

HWY_BEFORE_NAMESPACE();
namespace throng::HWY_NAMESPACE {

// SIMD arithmetic with one agent in each lane. It offers only operations that every processor
// rounds alike: no fused multiply-add, and no approximate reciprocal.

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, 16>;
using IntTag = hn::RebindToSigned<FloatTag>;
using Ints = hn::Vec<IntTag>;
using Mask = hn::Mask<FloatTag>;

constexpr std::size_t laneCount = hn::MaxLanes(FloatTag());

struct Floats {
  Floats() = default;
  HWY_INLINE Floats(hn::Vec<FloatTag> values) : lanes(values) {}
  HWY_INLINE Floats(float value) : lanes(hn::Set(FloatTag(), value)) {}

  hn::Vec<FloatTag> lanes;
};

HWY_INLINE Floats operator+(Floats a, Floats b) {
  return hn::Add(a.lanes, b.lanes);
}
HWY_INLINE Floats operator-(Floats a, Floats b) {
  return hn::Sub(a.lanes, b.lanes);
}
HWY_INLINE Floats operator*(Floats a, Floats b) {
  return hn::Mul(a.lanes, b.lanes);
}
HWY_INLINE Floats operator/(Floats a, Floats b) {
  return hn::Div(a.lanes, b.lanes);
}
HWY_INLINE Mask operator<(Floats a, Floats b) {
  return hn::Lt(a.lanes, b.lanes);
}
HWY_INLINE Mask operator>(Floats a, Floats b) {
  return hn::Gt(a.lanes, b.lanes);
}
HWY_INLINE Floats min(Floats a, Floats b) {
  return hn::Min(a.lanes, b.lanes);
}
HWY_INLINE Floats max(Floats a, Floats b) {
  return hn::Max(a.lanes, b.lanes);
}
HWY_INLINE Floats abs(Floats a) {
  return hn::Abs(a.lanes);
}
HWY_INLINE Floats sqrt(Floats a) {
  return hn::Sqrt(a.lanes);
}
HWY_INLINE Floats square(Floats a) {
  return a * a;
}
HWY_INLINE Floats positive(Floats a) {
  return max(a, 0);
}
HWY_INLINE Floats clamp(Floats a, Floats low, Floats high) {
  return min(max(a, low), high);
}
HWY_INLINE Floats choose(Mask mask, Floats yes, Floats no) {
  return hn::IfThenElse(mask, yes.lanes, no.lanes);
}
/// Returns `a` in the mask's lanes, and zero in the others.
HWY_INLINE Floats only(Mask mask, Floats a) {
  return hn::IfThenElseZero(mask, a.lanes);
}
HWY_INLINE Mask equals(Ints a, std::int32_t b) {
  return hn::RebindMask(FloatTag(), hn::Eq(a, hn::Set(IntTag(), b)));
}
HWY_INLINE Mask equals(Ints a, Ints b) {
  return hn::RebindMask(FloatTag(), hn::Eq(a, b));
}

HWY_INLINE bool any(Mask mask) {
  return !hn::AllFalse(FloatTag(), mask);
}

/// A `Vec2` for each agent.
struct Vecs {
  Floats x;
  Floats y;
};

HWY_INLINE Vecs inEachLane(Vec2 a) {
  return {a.x, a.y};
}
HWY_INLINE Vecs operator+(const Vecs& a, const Vecs& b) {
  return {a.x + b.x, a.y + b.y};
}
HWY_INLINE Vecs operator-(const Vecs& a, const Vecs& b) {
  return {a.x - b.x, a.y - b.y};
}
HWY_INLINE Vecs operator*(const Vecs& a, Floats scale) {
  return {a.x * scale, a.y * scale};
}
HWY_INLINE Floats dot(const Vecs& a, const Vecs& b) {
  return a.x * b.x + a.y * b.y;
}
HWY_INLINE Floats cross(const Vecs& a, const Vecs& b) {
  return a.x * b.y - a.y * b.x;
}
HWY_INLINE Floats lengthSquared(const Vecs& a) {
  return dot(a, a);
}
HWY_INLINE Vecs perpendicular(const Vecs& a) {
  return {0 - a.y, a.x};
}
HWY_INLINE Vecs choose(Mask mask, const Vecs& yes, const Vecs& no) {
  return {choose(mask, yes.x, no.x), choose(mask, yes.y, no.y)};
}

HWY_INLINE Vecs unitOr(const Vecs& a, const Vecs& fallback) {
  const Floats length = sqrt(lengthSquared(a));
  return choose(length > 1e-6F, a * (1 / max(length, 1e-6F)), fallback);
}

HWY_INLINE Vecs limitLength(const Vecs& a, Floats limit) {
  return a * min(1, limit / max(sqrt(lengthSquared(a)), 1e-6F));
}

// These functions take a steering batch's column, and the index of the agent in the first lane.

HWY_INLINE Floats load(const SteeringBatch::Column<float>& column, std::size_t first) {
  return hn::Load(FloatTag(), &column[first]);
}
HWY_INLINE Ints load(const SteeringBatch::Column<std::int32_t>& column, std::size_t first) {
  return hn::Load(IntTag(), &column[first]);
}
HWY_INLINE Vecs load(const SteeringBatch::Vectors& column, std::size_t first) {
  return {load(column.x, first), load(column.y, first)};
}

HWY_INLINE void store(Floats value, SteeringBatch::Column<float>& column, std::size_t first) {
  // Processors disagree on the minimum of 0 and -0. Adding 0 turns both into 0.
  hn::Store((value + 0).lanes, FloatTag(), &column[first]);
}

HWY_INLINE void store(const Vecs& value, SteeringBatch::Vectors& column, std::size_t first) {
  store(value.x, column.x, first);
  store(value.y, column.y, first);
}

}  // namespace throng::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
