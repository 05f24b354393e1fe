#include "tasks/family.hpp"

namespace ringlab::tasks {
namespace {

using Ring = RingQuestion;
using enum Ring::Ask;

constexpr double mostSeats = 1'000'000;

std::vector<Key> keysOf(const Question& question) {
  const Ring& ring = std::get<Ring>(question);
  const double leastStep = ring.counting == Ring::Counting::Skip ? 0 : 1;
  const double firstSeat = ring.numbering;
  const Cap onRing = ring.numbering == 1 ? Cap::AtMost : Cap::Below;
  const bool leavesOne = ring.ask == Queue || ring.ask == Pointers;
  const auto listOfSteps = [&](const char* name, Setter set, const char* length) {
    return Key{
        .name = name, .set = set, .min = leastStep, .max = largest, .example = {2, 5, 1, 3, 7, 4, 6}, .length = length};
  };
  Key steps = listOfSteps("steps", into<&Ring::steps>, ring.ask == First || ring.ask == Nth ? "k" : "n");
  steps.repeats = true;
  Key passwords = listOfSteps("passwords", into<&Ring::passwords>, "n");
  passwords.excludes = {"growth", "steps"};
  const Key seats{.name = "seats",
                  .set = changesNothing,
                  .min = firstSeat,
                  .max = mostSeats,
                  .example = {1},
                  .length = "n",
                  .rule = ListRule::Consecutive};
  return {
      {"n", into<&Ring::n>, leavesOne ? 2.0 : 1.0, mostSeats, {7}},
      {"m", into<&Ring::m>, leastStep, largest, {3}},
      {"start", into<&Ring::start>, firstSeat, mostSeats, {2}, onRing, firstSeat},
      {.name = "firstHole",
       .set = into<&Ring::firstHole>,
       .min = firstSeat,
       .max = mostSeats,
       .example = {2},
       .cap = onRing,
       .excludes = {"start"}},
      {"k", into<&Ring::k>, 1, mostSeats, {4}, leavesOne ? Cap::Below : Cap::AtMost},
      {"growth", into<&Ring::growth>, 0, largest, {1}, Cap::None, 0},
      steps,
      passwords,
      seats,
  };
}

std::vector<Ask> asks() {
  const std::vector<std::vector<const char*>> hunt{{"n", "m"}, {"n", "steps"}};
  const std::vector<std::vector<const char*>> withK{{"n", "m", "k"}, {"n", "k", "steps"}};
  const std::vector open{"start", "firstHole", "numbering", "counting", "direction", "growth"};
  const std::vector closing{"start", "firstHole", "passwords", "seats", "numbering", "counting", "direction", "growth"};
  const std::vector clockwise{"start", "numbering", "counting"};
  return {
      {{"survivor", Survivor}, Kind::Number, hunt, closing},
      {{"order", Order}, Kind::Order, hunt, closing},
      {{"first", First}, Kind::Order, withK, closing},
      {{"last", Last}, Kind::Order, withK, closing},
      {{"left", Left}, Kind::Set, withK, closing},
      {{"nth", Nth}, Kind::Number, withK, closing},
      {{"turns", Turns}, Kind::Order, hunt, closing},
      {{"queue", Queue}, Kind::Order, withK, clockwise},
      {{"pointers", Pointers}, Kind::Order, withK, clockwise},
      {{"safe", Safe}, Kind::Set, hunt, open},
      {{"safeCount", SafeCount}, Kind::Number, hunt, open},
      {{"anySafe", AnySafe}, Kind::Verdict, hunt, open, false, "yes,no"},
  };
}

}  // namespace

Family ringFamily() {
  using enum fox::Direction;
  return {
      Ring::family,
      Ring{},
      into<&Ring::ask>,
      asks(),
      {
          {"numbering", into<&Ring::numbering>, {{"1", 1}, {"0", 0}}},
          {"counting", into<&Ring::counting>, {{"count", Ring::Counting::Count}, {"skip", Ring::Counting::Skip}}},
          {"direction",
           into<&Ring::direction>,
           {{"cw", Clockwise}, {"ccw", Counterclockwise}, {"alternate", Alternate}}},
      },
      keysOf,
  };
}

}  // namespace ringlab::tasks
