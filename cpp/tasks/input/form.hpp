#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

// The form and sizes of an input. The reader, the writer, the generator and the shrinker all work from this.
namespace ringlab::tasks {

using Number = std::int32_t;
constexpr Number largest = INT32_MAX;

/// A Number counts some unit, which is given in ten-thousandths. This is the unit of a whole number.
constexpr Number whole = 10'000;

inline double valueOf(Number number, Number unit) {
  return static_cast<double>(number) * unit / whole;
}

/// How the cases of one input are told apart.
enum class Frame : std::uint8_t {
  Single,
  /// One case, as a function's arguments: `n = 5, k = 2`.
  Call,
  /// The number of cases comes first.
  Counted,
  /// Until a line of nothing but `Form::sentinel`.
  Ended,
  /// Until the input ends.
  Repeated,
};

/// How a variable is bounded by an earlier one.
enum class Cap : std::uint8_t { None, AtMost, Below };

struct Variable {
  /// As the statement calls it.
  const char* name;
  Number min;
  Number max;
  Cap cap = Cap::None;
  /// A program is tested between these, with multiples of `grain`.
  Number tested = max;
  Number leastTested = min;
  Number grain = 1;
  Number unit = whole;
  std::uint8_t cappedBy = 0;
  /// As the task calls it.
  const char* key = name;
};

/// A Consecutive list counts up from its least item, so its length says all of it.
enum class ListRule : std::uint8_t { Any, Distinct, Ascending, WithOne, NonZero, SumFits, Consecutive };
/// The second number of a pair may be 0.
enum class Layout : std::uint8_t { NextLine, SameLine, LineEach, NamedLineEach, PairEach };

/// Numbers of one kind. The fields that it shares with a Variable are of each item.
struct List {
  const char* name;
  /// The variable that holds the length, which is otherwise `fixedLength`. Unless that is read first, the list ends
  /// with its line.
  std::optional<std::uint8_t> lengthFrom;
  Number min;
  Number max;
  /// A variable that no item exceeds.
  std::optional<std::uint8_t> cappedBy = {};
  ListRule rule = ListRule::Any;
  Layout layout = Layout::NextLine;
  Number fixedLength = 0;
  Number tested = max;
  Number leastTested = min;
  Number grain = 1;
  Number unit = whole;
  const char* key = name;

  [[nodiscard]] Number width() const { return layout == Layout::PairEach ? 2 : 1; }
  [[nodiscard]] Number minAt(std::size_t index) const { return index % width() == 1 ? 0 : min; }
};

constexpr std::size_t mostVariables = 6;
constexpr std::size_t mostLists = 2;

struct Case {
  std::array<Number, mostVariables> values{};
  std::array<std::vector<Number>, mostLists> lists = {};
  /// One for each item of a named list. They point into the text that was read. A generated case has none.
  std::vector<std::string_view> names = {};
};

/// A variable or a list, by its index.
struct Field {
  std::uint8_t index;
  bool isList = false;
};

struct Form {
  Frame frame = Frame::Single;
  /// In the order by which small tests are sorted.
  std::vector<Variable> variables = {};
  std::vector<List> lists = {};
  /// The order of reading, where it is not that of the variables and then the lists. It may leave out a list's length.
  std::vector<Field> order = {};
  Number sentinel = 0;
  /// The most cases that a program is given in one input, where the frame allows several.
  Number testedCases = 5;
  /// Two variables are written as one word: two digits, `e` and one digit.
  bool scientific = false;

  [[nodiscard]] bool hasOneCase() const { return frame == Frame::Single || frame == Frame::Call; }

  /// The most that a variable may be, given those before it.
  [[nodiscard]] Number maxOf(std::size_t index, const Case& given) const {
    const Variable& variable = variables[index];
    if (variable.cap == Cap::None) return variable.max;
    const Number cap = given.values[variable.cappedBy] - (variable.cap == Cap::Below ? 1 : 0);
    return cap < variable.max ? cap : variable.max;
  }

  /// The fields of a case as they are read, by the line on which each begins.
  [[nodiscard]] std::vector<std::vector<Field>> lines() const;

  /// How many sentinels end the cases.
  [[nodiscard]] std::size_t sentinels() const;
};

/// How many numbers it holds.
inline Number lengthOf(const List& list, const Case& given) {
  return list.width() * (list.lengthFrom ? given.values[*list.lengthFrom] : list.fixedLength);
}

inline Number maxItemOf(const List& list, const Case& given) {
  return list.cappedBy ? given.values[*list.cappedBy] : list.max;
}

}  // namespace ringlab::tasks
