#include "tasks/testing/mend.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>

namespace ringlab::tasks {
namespace {

void dropRepeats(std::vector<Number>& items) {
  std::vector<Number> kept;
  for (const Number item : items) {
    if (std::ranges::count(kept, item) == 0) kept.push_back(item);
  }
  items = kept;
}

void fitSum(std::vector<Number>& items) {
  if (std::accumulate(items.begin(), items.end(), std::int64_t{0}) <= largest) return;
  const Number share = largest / static_cast<Number>(items.size());
  for (Number& item : items) item = item % share == 0 ? share : item % share;
}

void keepRule(const List& list, std::vector<Number>& items) {
  switch (list.rule) {
    case ListRule::Any:
      return;
    case ListRule::Ascending:
      std::ranges::sort(items);
      return dropRepeats(items);
    case ListRule::Distinct:
      return dropRepeats(items);
    case ListRule::WithOne:
      if (!items.empty()) *std::ranges::min_element(items) = 1;
      return dropRepeats(items);
    case ListRule::NonZero:
      std::ranges::replace(items, 0, 1);
      return;
    case ListRule::SumFits:
      return fitSum(items);
    case ListRule::Consecutive:
      return std::iota(items.begin(), items.end(), list.min);
  }
}

}  // namespace

void mend(const Form& form, Case& given) {
  const auto keepCaps = [&] {
    for (std::size_t index = 0; index < form.variables.size(); ++index) {
      given.values[index] = std::min(given.values[index], form.maxOf(index, given));
    }
  };
  keepCaps();
  for (std::size_t index = 0; index < form.lists.size(); ++index) {
    const List& list = form.lists[index];
    std::vector<Number>& items = given.lists[index];
    items.resize(std::clamp<Number>(lengthOf(list, given), 0, static_cast<Number>(items.size())));
    for (Number& item : items) item = std::min(item, maxItemOf(list, given));
    keepRule(list, items);
    if (list.lengthFrom) given.values[*list.lengthFrom] = static_cast<Number>(items.size()) / list.width();
  }
  keepCaps();
}

Form inGrains(Form form, Number leastUnit) {
  const auto coarsen = [&](auto& numbers) {
    const Number grain = std::max(numbers.grain, leastUnit / numbers.unit);
    numbers.min = numbers.leastTested = numbers.leastTested / grain + (numbers.leastTested % grain > 0);
    numbers.max /= grain;
    numbers.tested /= grain;
    numbers.unit *= grain;
    numbers.grain = 1;
  };
  std::ranges::for_each(form.variables, coarsen);
  std::ranges::for_each(form.lists, coarsen);
  return form;
}

}  // namespace ringlab::tasks
