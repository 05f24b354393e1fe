#include <array>
#include <catch2/catch_test_macros.hpp>
#include <vector>

#include "core/progress.hpp"
#include "core/random.hpp"
#include "core/refusal.hpp"

using namespace ringlab;

TEST_CASE("limits are written with thousands separators") {
  CHECK(grouped(0) == "0");
  CHECK(grouped(999) == "999");
  CHECK(grouped(1000) == "1,000");
  CHECK(grouped(UINT64_MAX) == "18,446,744,073,709,551,615");
}

TEST_CASE("the generator gives the published SplitMix64 sequence") {
  Random random(0);
  CHECK(random.next() == 0xe220a8397b1dcdaf);
  CHECK(random.next() == 0x6e789e6aa1b965f4);
}

TEST_CASE("bounded draws are even") {
  Random random(1);
  std::array<int, 7> counts{};
  for (int draw = 0; draw < 70000; ++draw) ++counts.at(random.below(7));
  for (const int count : counts) CHECK((count > 9600 && count < 10400));
}

TEST_CASE("chunks cover the work once and report within their part") {
  static std::vector<double> reports;
  std::vector<std::uint64_t> bounds;
  const Progress progress([](double fraction) { reports.push_back(fraction); });
  progress.part(0.5, 1).inChunks(8, 3, [&](auto begin, auto end) { bounds.insert(bounds.end(), {begin, end}); });
  CHECK(bounds == std::vector<std::uint64_t>{0, 3, 3, 6, 6, 8});
  CHECK(reports == std::vector{0.6875, 0.875});
}
