#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

#include "tasks/input/form.hpp"
#include "tasks/question.hpp"

// What a family's task text may say. Each family lists its own in keys.cpp.
namespace ringlab::tasks {

/// A task with no `max` is tested up to this.
constexpr Number openSize = 10'000;

/// Puts a key's numbers, or its choice, into a question. Each number counts this many ten-thousandths.
using Setter = void (*)(Question&, std::span<const Number> numbers, Number unit);

template <class Field>
void assign(Field& field, std::span<const Number> numbers, Number unit) {
  if constexpr (std::is_floating_point_v<Field>) {
    field = valueOf(numbers[0], unit);
  } else {
    field = static_cast<Field>(numbers[0]);
  }
}

template <class Field>
void assign(std::optional<Field>& field, std::span<const Number> numbers, Number unit) {
  assign(field.emplace(), numbers, unit);
}

template <class Item>
void assign(std::vector<Item>& field, std::span<const Number> numbers, Number) {
  field.assign(numbers.begin(), numbers.end());
}

template <class Asked, class Field>
Field& memberOf(Question& question, Field Asked::* member) {
  return std::get<Asked>(question).*member;
}

template <auto member>
constexpr Setter into = [](Question& question, std::span<const Number> numbers, Number unit) {
  assign(memberOf(question, member), numbers, unit);
};

/// For what is read but does not change the question, such as a number that only counts a list.
inline void changesNothing(Question&, std::span<const Number>, Number) {}

struct Choice {
  template <class Value>
  Choice(const char* word, Value value) : word(word), value(static_cast<Number>(value)) {}

  const char* word;
  Number value;
};

/// A key that takes one of a few words, by default the first.
struct Setting {
  const char* name;
  Setter set;
  std::vector<Choice> choices;
};

/// A number or a list, which is read or fixed.
struct Key {
  const char* name;
  Setter set;
  double min;
  double max;
  /// For the example. A list repeats these.
  std::vector<double> example;
  /// Its bound by the key `cappedBy`.
  Cap cap = Cap::None;
  /// What holds where it is neither read nor fixed.
  std::optional<double> byDefault = {};
  /// A program is tested up to this, and a key without it up to the task's `max`.
  std::optional<double> tested = {};
  double leastTested = min;
  bool isReal = false;
  /// A real number is tested only with multiples of this, or else with the task's `decimals`.
  std::optional<double> grain = {};
  /// For a list: the key that counts it. If that is neither read nor fixed, the list ends with its line.
  const char* length = nullptr;
  ListRule rule = ListRule::Any;
  Layout layout = Layout::NextLine;
  const char* cappedBy = "n";
  /// A fixed list of any length will do.
  bool repeats = false;
  /// Keys that cannot be used with it.
  std::vector<const char*> excludes = {};
};

constexpr double mostReal = 100'000;

/// Real numbers, which are tested at the sizes of a playground. A distance is tested in whole numbers.
Key distanceKey(const char* name, Setter set, double example);
Key speedKey(const char* name, Setter set, double example);
Key timeKey(const char* name, Setter set, double example);

/// Something that can be asked.
struct Ask {
  Choice choice;
  Kind kind;
  /// The sets of numbers from which it can be worked out, the usual one first, each in the usual order of reading.
  std::vector<std::vector<const char*>> needs;
  /// The further keys that it takes.
  std::vector<const char*> takes = {};
  /// Whether the answer may have decimals.
  bool isReal = false;
  /// For a verdict: the default of `words`.
  const char* words = nullptr;
};

struct Family {
  const char* name;
  Question blank;
  Setter setAsk;
  std::vector<Ask> asks;
  std::vector<Setting> settings;
  /// For a question that has its ask and settings. Small tests are ordered by these, the first key first.
  std::vector<Key> (*keys)(const Question&);
  /// False for a question on which a right program could differ by its rounding, or that has no answer.
  bool (*isFair)(const Question&) = nullptr;
};

Family ringFamily();
Family ballsFamily();
Family handkerchiefFamily();
Family trackFamily();

std::span<const Family> families();

const Ask& askOf(const Question& question);

}  // namespace ringlab::tasks
