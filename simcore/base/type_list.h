#pragma once

#include <type_traits>

namespace throng {

template <class... Types>
struct TypeList {
  /// Passes the types to a template such as `std::variant`.
  template <template <class...> class Template>
  using Apply = Template<Types...>;

  /// Calls `visit.operator()<T>()` for each type in turn.
  template <class Visit>
  static constexpr void forEach(Visit visit) {
    (visit.template operator()<Types>(), ...);
  }
};

}  // namespace throng
