#include "tasks/input/reading.hpp"

#include <algorithm>
#include <cstdint>

#include "core/refusal.hpp"
#include "tasks/input/decimals.hpp"

namespace ringlab::tasks {
namespace {

constexpr Number mostCountedCases = 10'000'000;

bool isDigit(char character) {
  return character >= '0' && character <= '9';
}

/// Checks the item that was just read against those before it, whose sum with it is given.
void checkItem(const List& list, std::span<const Number> before, Number item, std::int64_t sum,
               const Scanner& scanner) {
  if (list.rule == ListRule::NonZero && item == 0) {
    scanner.refuse(std::string(list.name) + " may not be 0.", std::string(list.name) + " 不能是 0。");
  }
  if (list.rule == ListRule::SumFits && sum > largest) {
    scanner.refuse("The numbers must add up to less than 2^31.", "这些数的和必须小于 2^31。");
  }
  if (list.rule == ListRule::Ascending && !before.empty() && item <= before.back()) {
    scanner.refuse("Each move must be larger than the one before.", "每种取法都必须比前一种大。");
  }
  if (list.rule == ListRule::Consecutive && item - list.min != std::ssize(before)) {
    const std::string least = std::to_string(list.min);
    scanner.refuse(std::string(list.name) + " must count up by one from " + least + ".",
                   std::string(list.name) + " 应从 " + least + " 起依次加一。");
  }
  if (list.rule == ListRule::Distinct && std::ranges::count(before, item) > 0) {
    scanner.refuse("The move " + std::to_string(item) + " is given twice.",
                   "取法 " + std::to_string(item) + " 重复了。");
  }
}

std::optional<std::uint8_t> boundOf(const Form& form, Field field) {
  if (field.isList) return form.lists[field.index].lengthFrom;
  const Variable& variable = form.variables[field.index];
  return variable.cap == Cap::None ? std::nullopt : std::optional(variable.cappedBy);
}

}  // namespace

CaseReader::CaseReader(const Form& form, std::string_view text)
    : form_(form),
      scanner_(text, form.frame == Frame::Call),
      sentinel_(form.scientific ? "00e0" : std::to_string(form.sentinel)),
      sentinels_(form.frame == Frame::Ended ? form.sentinels() : 0) {
  for (const std::vector<Field>& line : form.lines()) {
    for (const Field& field : line) {
      const std::optional<std::uint8_t> bound = boundOf(form, field);
      steps_.push_back({field, &field == line.data(), !bound || isRead_[*bound]});
      hasLateBounds_ |= !steps_.back().knowsBound;
      if (!field.isList) isRead_[field.index] = true;
    }
  }
  if (!steps_.empty() && scanner_.atEnd()) scanner_.refuse("The input is empty.", "输入为空。");
  if (form.frame != Frame::Counted) return;
  remaining_ = scanner_.number("T", 0, mostCountedCases);
  if (scanner_.atLineEnd()) return;
  scanner_.refuse("The first line must hold only T, the number of cases.", "第一行只能有一个数：数据组数 T。");
}

bool CaseReader::skipSentinel() {
  Scanner ahead = scanner_;
  for (std::size_t words = sentinels_; words > 0; --words) {
    if (!ahead.skipWord(sentinel_)) return false;
  }
  scanner_ = ahead;
  return true;
}

bool CaseReader::hasEnded() {
  if (form_.frame == Frame::Repeated) return scanner_.atEnd();
  if (form_.frame == Frame::Ended) return scanner_.atEnd() || skipSentinel();
  return remaining_-- <= 0;
}

/// Where there are several cases, a short line would otherwise borrow from the next, and shift all that follow.
void CaseReader::stayOnLine(const char* name) {
  if (form_.hasOneCase() || !scanner_.atLineEnd()) return;
  scanner_.refuse(std::string("The line ends where ") + name + " should follow.",
                  std::string("这一行缺少 ") + name + "。");
}

void CaseReader::readScientific(Case& next) {
  const std::string_view word = scanner_.word("xyez");
  if (word.size() != 4 || !isDigit(word[0]) || !isDigit(word[1]) || word[2] != 'e' || !isDigit(word[3])) {
    scanner_.refuse("Expected two digits, e and a digit, such as 05e0, not " + inQuotes(word) + ".",
                    "应是两位数字、字母 e 和一位数字，例如 05e0，而不是" + inQuotes(word) + "。");
  }
  next.values = {10 * (word[0] - '0') + (word[1] - '0'), word[3] - '0'};
  for (std::size_t index = 0; index < form_.variables.size(); ++index) checkRange(index, next);
}

[[gnu::always_inline]] inline void CaseReader::readVariable(Step step, Case& next) {
  const Variable& variable = form_.variables[step.field.index];
  if (form_.hasOneCase()) scanner_.skipLabel(variable.name);
  if (!step.beginsLine) stayOnLine(variable.name);
  const Number max = step.knowsBound ? form_.maxOf(step.field.index, next) : variable.max;
  next.values[step.field.index] = scanner_.number(variable.name, variable.unit, variable.min, max);
}

[[gnu::noinline]] void CaseReader::readList(Step step, Case& next) {
  const List& list = form_.lists[step.field.index];
  std::vector<Number>& items = next.lists[step.field.index];
  const bool isNamed = list.layout == Layout::NamedLineEach;
  const Number max = maxItemOf(list, next);
  std::size_t length = step.knowsBound ? lengthOf(list, next) : 1;
  items.resize(length);
  next.names.resize(isNamed ? length : 0);
  std::int64_t sum = 0;
  for (std::size_t index = 0; index < length; ++index) {
    if (isNamed) next.names[index] = scanner_.word("name");
    if (isNamed || list.layout == Layout::SameLine) stayOnLine(list.name);
    const Number min = list.layout == Layout::PairEach ? list.minAt(index) : list.min;
    const Number item = items[index] = scanner_.number(list.name, list.unit, min, max);
    sum += item;
    checkItem(list, std::span(items).first(index), item, sum, scanner_);
    if (!step.knowsBound && !scanner_.atLineEnd()) items.resize(++length);
  }
  if (list.rule == ListRule::WithOne && std::ranges::count(items, 1) == 0) {
    scanner_.refuse("One of the moves must be 1.", "取法中必须有 1。");
  }
}

void CaseReader::checkRange(std::size_t index, const Case& next) const {
  const Variable& variable = form_.variables[index];
  const Number value = next.values[index];
  const Number max = form_.maxOf(index, next);
  if (value >= variable.min && value <= max) return;
  scanner_.refuseRange(variable.name, variable.unit, variable.min, max, decimalText(valueOf(value, variable.unit)));
}

/// For a list that was read before its length, and a variable that was read before the one that caps it.
[[gnu::noinline]] void CaseReader::checkLateBounds(Case& next) const {
  for (std::size_t index = 0; index < form_.lists.size(); ++index) {
    const List& list = form_.lists[index];
    const auto length = static_cast<Number>(next.lists[index].size());
    if (list.lengthFrom && !isRead_[*list.lengthFrom]) next.values[*list.lengthFrom] = length / list.width();
    if (length == lengthOf(list, next)) continue;
    const std::string wanted = grouped(lengthOf(list, next));
    scanner_.refuse(
        std::string(list.name) + " must be " + wanted + " numbers on one line, not " + grouped(length) + ".",
        std::string(list.name) + " 应是一行中的 " + wanted + " 个数，而不是 " + grouped(length) + " 个。");
  }
  for (std::size_t index = 0; index < form_.variables.size(); ++index) checkRange(index, next);
}

bool CaseReader::read(Case& next) {
  if (hasEnded()) {
    if (scanner_.atEnd()) return false;
    const std::string extra = inQuotes(scanner_.word(""));
    scanner_.refuse("The input should have ended before " + extra + ".", "输入应当在" + extra + "之前结束。");
  }
  if (form_.scientific) {
    readScientific(next);
    return true;
  }
  for (const Step step : steps_) step.field.isList ? readList(step, next) : readVariable(step, next);
  if (hasLateBounds_) checkLateBounds(next);
  return true;
}

std::vector<Case> readCases(const Form& form, std::string_view text) {
  CaseReader reader(form, text);
  std::vector<Case> cases;
  for (Case next; reader.read(next);) cases.push_back(next);
  return cases;
}

bool isValid(const Form& form, std::string_view text) {
  try {
    CaseReader reader(form, text);
    for (Case next; reader.read(next);) continue;
    return true;
  } catch (const Refusal&) {
    return false;
  }
}

}  // namespace ringlab::tasks
