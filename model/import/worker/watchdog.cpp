#include "model/import/worker/watchdog.h"

#include <cstdlib>
#include <iostream>
#include <thread>

#ifdef __linux__
#include <sys/resource.h>
#include <unistd.h>
#endif

#include "model/io/limits.h"

namespace throng::inline model {

void startWatchdog() {
#ifdef __linux__
  std::thread([parent = getppid()] {
    constexpr long mostKibibytes = long{limit::importerGibibytes} << 20;
    rusage usage{};
    while (getppid() == parent && usage.ru_maxrss < mostKibibytes) {
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
      getrusage(RUSAGE_SELF, &usage);
    }
    std::cerr << "it needs more than the limit of " << limit::importerGibibytes
              << " GiB of memory\n";
    std::_Exit(1);
  }).detach();
#endif
}

}  // namespace throng::inline model
