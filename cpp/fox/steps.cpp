#include "fox/steps.hpp"

#include <algorithm>
#include <array>

#include "core/require.hpp"
#include "core/ties.hpp"
#include "fox/hunt.hpp"

namespace ringlab::fox {
namespace {

constexpr std::uint32_t stepsAtOnce = 256;
constexpr std::uint32_t mostHoles = (1U << 30) - 1;

/// The recurrence f(size) = (f(size − 1) + m) mod size for consecutive steps, which share one division.
void grow(std::uint32_t size, std::uint64_t firstStep, std::span<std::uint32_t> offsets) {
  const auto shift = static_cast<std::uint32_t>(firstStep % size);
  const auto count = static_cast<std::uint32_t>(offsets.size());
  if (size < count) {
    for (std::uint32_t i = 0; i < count; ++i) offsets[i] = (offsets[i] + shift + i) % size;
    return;
  }
  // The sum is below 3 × size. A subtraction that wraps loses the minimum, so this loop has no branch and vectorises.
  for (std::uint32_t i = 0; i < count; ++i) {
    const std::uint32_t sum = offsets[i] + shift + i;
    offsets[i] = std::min(sum, std::min(sum - size, sum - 2 * size));
  }
}

}  // namespace

[[gnu::noinline]] void survivorOffsets(std::uint32_t n, std::uint64_t firstStep, std::span<std::uint32_t> offsets,
                                       const Progress& progress) {
  RING_LAB_REQUIRE(n > 0 && n <= mostHoles && firstStep > 0);
  std::fill(offsets.begin(), offsets.end(), 0);
  progress.inChunks(n - 1, 1 << 15, [&](std::uint32_t begin, std::uint32_t end) {
    for (std::uint32_t size = begin + 2; size < end + 2; ++size) grow(size, firstStep, offsets);
  });
}

std::uint64_t stepFor(std::uint32_t n, std::uint32_t hole, std::uint32_t start, const Progress& progress) {
  RING_LAB_REQUIRE(hole >= 1 && hole <= n && start >= 1 && start <= n);
  const std::uint32_t wanted = moved(hole - 1, start - 1, false, n);
  std::array<std::uint32_t, stepsAtOnce> offsets{};
  for (std::uint64_t tried = 0;; tried += stepsAtOnce) {
    survivorOffsets(n, tried + 1, offsets);
    for (std::uint32_t i = 0; i < stepsAtOnce; ++i) {
      if (offsets[i] == wanted) return tried + i + 1;
    }
    // Each step works with a chance of about 1 / n, so there is no end to measure against.
    progress.report(static_cast<double>(tried) / static_cast<double>(tried + n));
  }
}

std::vector<double> odds(std::uint32_t n, std::uint64_t mMin, std::uint64_t mMax, std::uint32_t start,
                         const Progress& progress) {
  RING_LAB_REQUIRE(n > 0 && n <= mostHoles && start <= n && mMin > 0 && mMin <= mMax);
  // Turning the start turns the survivor with it.
  std::vector<double> chances(n, start == anyStart ? 1.0 / n : 0);
  if (start == anyStart) return chances;

  const std::uint64_t range = mMax - mMin + 1;
  const auto share = [range](std::uint64_t steps) { return static_cast<double>(steps) / static_cast<double>(range); };
  progress.inChunks(range, std::uint64_t{stepsAtOnce} * (1 + 1024 / n), [&](std::uint64_t begin, std::uint64_t end) {
    std::array<std::uint32_t, stepsAtOnce> block{};
    for (; begin < end; begin += stepsAtOnce) {
      const auto offsets = std::span(block).first(std::min<std::uint64_t>(stepsAtOnce, end - begin));
      survivorOffsets(n, mMin + begin, offsets, progress.part(share(begin), share(begin + offsets.size())));
      for (const std::uint32_t offset : offsets) ++chances[moved(start - 1, offset, true, n)];
    }
  });
  for (double& chance : chances) chance /= static_cast<double>(range);
  return chances;
}

OddsReport oddsReport(std::uint32_t n, std::uint64_t mMin, std::uint64_t mMax, std::uint32_t start,
                      const Progress& progress) {
  OddsReport report{odds(n, mMin, mMax, start, progress)};
  report.bestHoles = placesOfGreatest(report.chances);
  report.hopeless = std::count(report.chances.begin(), report.chances.end(), 0.0);
  if (start == anyStart) return report;
  std::uint32_t offset = 0;
  survivorOffsets(n, mMax, {&offset, 1});
  report.savedLast = moved(start - 1, offset, true, n) + 1;
  return report;
}

}  // namespace ringlab::fox
