#pragma once

namespace throng {

/// The hands that reach for something.
enum class Hands { None, Left, Right, Both };

}  // namespace throng
