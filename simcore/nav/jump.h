#pragma once

#include "simcore/types/objects/link.h"

namespace throng {

/// The course of a jump over a link: a crouch, a flight under gravity, and a landing.
class Jump {
 public:
  static constexpr float crouchSeconds = 0.35F;
  static constexpr float landingSeconds = 0.45F;

  /// `rise` is how far the end is above the start.
  Jump(const Link& link, float rise)
      : rising_(std::sqrt(2 * (link.jumpHeight + std::max(rise, 0.0F)) / gravity)),
        flight_(rising_ + std::sqrt(2 * (link.jumpHeight + std::max(-rise, 0.0F)) / gravity)) {}

  float seconds() const { return crouchSeconds + flight_ + landingSeconds; }
  /// Returns how far through the flight it is: below 0 in the crouch, and above 1 once it is down.
  float flightAt(float shareOfTime) const {
    return (shareOfTime * seconds() - crouchSeconds) / flight_;
  }
  /// Returns the height above the start, for a share of the flight from 0 to 1.
  float heightAt(float flight) const {
    return gravity / 2 * (square(rising_) - square(flight * flight_ - rising_));
  }

 private:
  static constexpr float gravity = 9.81F;

  float rising_;  ///< Seconds, as is the next.
  float flight_;
};

}  // namespace throng
