#include "tasks/task.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/refusal.hpp"
#include "tasks/input/decimals.hpp"

namespace ringlab::tasks {
namespace {

const Named* findIn(std::span<const Named> numbers, std::string_view name) {
  const auto found = std::ranges::find(numbers, name, &Named::name);
  return found == numbers.end() ? nullptr : &*found;
}

template <class Numbers>
std::vector<Number> inUnits(const Numbers& field, const Named* given) {
  const std::string key = field.key;
  if (given == nullptr || given->values.empty()) refuseInvalid("input", key + " is missing.", "缺少 " + key + "。");
  std::vector<Number> numbers;
  for (const double value : given->values) {
    const std::string text = decimalText(value);
    const std::optional<Number> number = numberIn(text, field.unit, -largest, largest);
    const Words why = number ? Words{} : outOfRange(key, field.unit, field.min, field.max, text);
    if (!number) refuseInvalid("input", why.english, why.chinese);
    numbers.push_back(*number);
  }
  return numbers;
}

[[noreturn]] void refuseLength(const std::string& key, const std::string& length) {
  refuseInvalid("input", key + " must be " + length + " numbers.", key + " 应有 " + length + " 个数。");
}

void requireFixed(const Named& given, std::span<const Named> fixed) {
  const Named* known = findIn(fixed, given.name);
  if (known == nullptr) {
    refuseInvalid("input", "This task has no " + inQuotes(given.name) + ".",
                  "这道题没有" + inQuotes(given.name) + "。");
  }
  if (known->values == given.values) return;
  std::string value;
  for (const double each : known->values) value += (value.empty() ? "" : ",") + decimalText(each);
  refuseInvalid("input", "In this task " + given.name + " is always " + value + ".",
                "这道题的 " + given.name + " 固定为 " + value + "。");
}

/// No more of them than its range holds.
std::vector<Number> consecutiveItems(const List& list, Number length) {
  std::vector<Number> items(std::clamp(length, 0, list.max - list.min + 1));
  std::iota(items.begin(), items.end(), list.min);
  return items;
}

}  // namespace

std::string Task::text() const {
  std::string made = family->name;
  for (const Entry& entry : entries) {
    if (!entry.isDefault) made += " " + entry.key + "=" + entry.value;
  }
  return made;
}

Asker::Asker(const Task& task, const Form& form) : form_(form), question_(task.question) {
  const auto add = [&](std::string_view name) {
    setters_.push_back(std::ranges::find_if(task.keys, [&](const Key& key) { return key.name == name; })->set);
  };
  for (const Variable& variable : form.variables) add(variable.key);
  for (const List& list : form.lists) add(list.key);
}

const Question& Asker::operator()(const Case& given) {
  auto set = setters_.begin();
  for (std::size_t at = 0; at < form_.variables.size(); ++at) {
    (*set++)(question_, {&given.values[at], 1}, form_.variables[at].unit);
  }
  for (std::size_t at = 0; at < form_.lists.size(); ++at) (*set++)(question_, given.lists[at], form_.lists[at].unit);
  return question_;
}

std::vector<Named> numbersOf(const Form& form, const Case& given) {
  std::vector<Named> numbers;
  numbers.reserve(form.variables.size() + form.lists.size());
  for (std::size_t at = 0; at < form.variables.size(); ++at) {
    numbers.push_back({form.variables[at].key, {valueOf(given.values[at], form.variables[at].unit)}});
  }
  for (std::size_t at = 0; at < form.lists.size(); ++at) {
    numbers.push_back({form.lists[at].key, {}, true});
    for (const Number item : given.lists[at]) numbers.back().values.push_back(valueOf(item, form.lists[at].unit));
  }
  return numbers;
}

Case caseWith(const Form& form, std::span<const Named> numbers, std::span<const Named> fixed) {
  Case made;
  std::array<bool, mostVariables> isLength{};
  for (std::size_t at = 0; at < form.lists.size(); ++at) {
    const List& list = form.lists[at];
    if (list.rule == ListRule::Consecutive) continue;
    made.lists[at] = inUnits(list, findIn(numbers, list.key));
    if (!list.lengthFrom) continue;
    made.values[*list.lengthFrom] = static_cast<Number>(made.lists[at].size()) / list.width();
    isLength[*list.lengthFrom] = true;
  }
  for (std::size_t at = 0; at < form.variables.size(); ++at) {
    const Named* given = findIn(numbers, form.variables[at].key);
    if (given != nullptr || !isLength[at]) made.values[at] = inUnits(form.variables[at], given)[0];
  }
  for (std::size_t at = 0; at < form.lists.size(); ++at) {
    const Number length = lengthOf(form.lists[at], made);
    if (form.lists[at].rule == ListRule::Consecutive) made.lists[at] = consecutiveItems(form.lists[at], length);
    if (std::cmp_not_equal(made.lists[at].size(), length)) refuseLength(form.lists[at].key, std::to_string(length));
  }
  const std::vector<Named> read = numbersOf(form, made);
  for (const Named& given : numbers) {
    if (findIn(read, given.name) == nullptr) requireFixed(given, fixed);
  }
  return made;
}

}  // namespace ringlab::tasks
