#pragma once

namespace throng::inline model {

/// Ends this process, with a message, once it has taken too much memory or its parent has gone.
void startWatchdog();

}  // namespace throng::inline model
