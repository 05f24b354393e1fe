#include "tasks/text/slots.hpp"

#include <algorithm>
#include <cmath>

namespace ringlab::tasks {
namespace {

using Source = Slot::Source;

const Key& keyNamed(const std::vector<Key>& keys, std::string_view name) {
  return *std::ranges::find_if(keys, [&](const Key& key) { return isSame(name, key.name); });
}

Slot* slotNamed(std::vector<Slot>& slots, std::string_view name) {
  const auto found = std::ranges::find_if(slots, [&](const Slot& slot) { return name == slot.key->name; });
  return found == slots.end() ? nullptr : &*found;
}

/// The numbers and lists that go with one of the ask's sets, and the keys that count those lists.
Names allowedWith(const Names& needs, const Ask& ask, const std::vector<Key>& keys) {
  const auto isTaken = [&](const Key& key) { return isAmong(key.name, needs) || isAmong(key.name, ask.takes); };
  Names allowed;
  for (const Key& key : keys) {
    const auto isCountedBy = [&](const Key& list) {
      return isTaken(list) && list.length && isSame(list.length, key.name);
    };
    if (isTaken(key) || std::ranges::any_of(keys, isCountedBy)) allowed.push_back(key.name);
  }
  return allowed;
}

Names readIn(std::string_view value, const Ask& ask, const std::vector<Key>& keys, const GivenWords& given) {
  Names readable;
  for (const Key& key : keys) {
    const auto allows = [&](const Names& needs) { return isAmong(key.name, allowedWith(needs, ask, keys)); };
    if (std::ranges::any_of(ask.needs, allows)) readable.push_back(key.name);
  }
  Names read;
  for (const std::string_view word : split(isSame(value, "none") ? "" : value, ',')) {
    if (!isAmong(word, readable)) {
      const std::string with = std::string("ask=") + ask.choice.word;
      refuseTask(
          {"With " + with + ", read must be none, or some of " + joined(readable) + ", not " + inQuotes(word) + ".",
           with + " 时，read 应是 none，或 " + joined(readable, "、") + " 中的几个，而不是" + inQuotes(word) + "。"});
    }
    const char* const name = keyNamed(keys, word).name;
    const std::string shown = name;
    if (isAmong(name, read)) refuseTask({"read has " + shown + " twice.", "read 中有两个 " + shown + "。"});
    if (given[name]) refuseTask({shown + " is both read and fixed.", shown + " 不能既读入又固定。"});
    read.push_back(name);
  }
  return read;
}

/// The first of the ask's sets that goes with all that is named.
const Names& needsFor(const Names& named, const Ask& ask, const std::vector<Key>& keys) {
  Words sets;
  for (const Names& needs : ask.needs) {
    const Names allowed = allowedWith(needs, ask, keys);
    if (std::ranges::all_of(named, [&](const char* name) { return isAmong(name, allowed); })) return needs;
    sets.english += (sets.english.empty() ? "" : " or ") + joined(needs, ",");
    sets.chinese += (sets.chinese.empty() ? "" : " 或 ") + joined(needs, ",");
  }
  const std::string with = std::string("ask=") + ask.choice.word;
  refuseTask({with + " needs " + sets.english + ", and cannot have " + joined(named, ",") + " together.",
              with + " 需要 " + sets.chinese + "，不能同时有 " + joined(named, ",") + "。"});
}

[[noreturn]] void refuseMissing(const Key& key) {
  const std::string name = key.name;
  const std::string example = name + "=" + decimalText(key.example[0]);
  refuseTask({"This task needs " + name + ": add it to read, or fix it, as in " + example + ".",
              "这个任务需要 " + name + "：请把它加进 read，或者给出固定值，如 " + example + "。"});
}

Slot slotOf(const Key& key, Source source) {
  return {&key, source, key.isReal ? 1 : whole, inUnits(key, key.min), inUnits(key, key.max)};
}

Slot fixedSlot(const Key& key, std::string_view value) {
  if (key.rule == ListRule::Consecutive) {
    refuseTask({key.name + std::string(" can only be read."), key.name + std::string(" 只能读入。")});
  }
  Slot slot = slotOf(key, Source::Fixed);
  const List list{.name = key.name, .lengthFrom = {}, .min = slot.min, .max = slot.max, .layout = key.layout};
  for (const std::string_view item : key.length ? split(value, ',') : std::vector{value}) {
    slot.values.push_back(numberOf(key.name, item, slot.unit, list.minAt(slot.values.size()), slot.max));
  }
  if (key.byDefault && slot.values[0] == inUnits(key, *key.byDefault)) slot.source = Source::Default;
  return slot;
}

void requireCompatible(std::vector<Slot>& slots) {
  for (const Slot& slot : std::vector(slots)) {
    for (const std::string name : slot.key->excludes) {
      const Slot* other = slotNamed(slots, name);
      if (other != nullptr && other->source != Source::Default) {
        refuseTask({slot.key->name + (" and " + name) + " cannot be used together.",
                    slot.key->name + (" 和 " + name) + " 不能同时使用。"});
      }
      std::erase_if(slots, [&](const Slot& each) { return name == each.key->name; });
    }
  }
}

/// Narrows a number's range, and refuses a fixed value that this leaves outside.
void narrow(Slot& slot, Number min, Number max) {
  slot.min = std::max(slot.min, min);
  slot.max = std::min(slot.max, max);
  if (slot.values.empty()) return;
  numberOf(slot.key->name, decimalText(valueOf(slot.values[0], slot.unit)), slot.unit, slot.min, slot.max);
}

void boundByEachOther(std::vector<Slot>& slots) {
  for (const Slot& list : slots) {
    if (!list.key->length || list.values.empty() || list.key->repeats) continue;
    const Number width = list.key->layout == Layout::PairEach ? 2 : 1;
    const auto length = static_cast<Number>(list.values.size());
    const std::string name = list.key->name;
    if (length % width != 0) refuseTask({name + " must be pairs of numbers.", name + " 应是成对的数。"});
    Slot& count = *slotNamed(slots, list.key->length);
    if (count.source == Source::Counted) count.values = {length / width};
    narrow(count, length / width, length / width);
  }
  for (Slot& slot : slots) {
    if (slot.key->cap == Cap::None) continue;
    Slot& bound = *slotNamed(slots, slot.key->cappedBy);
    const Number gap = slot.key->cap == Cap::Below ? 1 : 0;
    narrow(slot, slot.min, (bound.values.empty() ? bound.max : bound.values[0]) - gap);
    narrow(bound, (slot.values.empty() ? slot.min : slot.values[0]) + gap, bound.max);
  }
}

void boundBy(Number max, std::vector<Slot>& slots) {
  for (Slot& slot : slots) {
    if (!slot.values.empty()) continue;
    const auto least = static_cast<Number>(std::ceil(valueOf(slot.min, slot.unit)));
    numberOf("max", std::to_string(max), whole, std::max(least, 1), largest);
    slot.max = std::min(slot.max, inUnits(*slot.key, max));
  }
}

}  // namespace

Number inUnits(const Key& key, double value) {
  return static_cast<Number>(std::min<double>(std::round(key.isReal ? value * whole : value), largest));
}

Slots slotsOf(const Ask& ask, const std::vector<Key>& keys, const GivenWords& given, std::optional<Number> max) {
  Slots slots{{}, readIn(given["read"].value_or(""), ask, keys, given)};
  Names named = slots.read;
  for (const Key& key : keys) {
    if (given[key.name]) named.push_back(key.name);
  }
  const Names& needs = needsFor(named, ask, keys);
  const auto countsList = [&](const char* name) {
    return std::ranges::any_of(keys, [&](const Key& list) {
      const bool isUsed = isAmong(list.name, slots.read) || (given[list.name] && !list.repeats);
      return isUsed && list.length && isSame(list.length, name);
    });
  };
  for (const char* name : given["read"] ? Names{} : needs) {
    if (!given[name] && !countsList(name)) slots.read.push_back(name);
  }
  const Names allowed = allowedWith(needs, ask, keys);
  for (const Key& key : keys) {
    const std::string name = key.name;
    if (isAmong(name, slots.read)) {
      slots.all.push_back(slotOf(key, Source::Read));
    } else if (const auto value = given[name]) {
      slots.all.push_back(fixedSlot(key, *value));
    } else if (key.byDefault && isAmong(name, allowed)) {
      slots.all.push_back(fixedSlot(key, decimalText(*key.byDefault)));
    } else if (countsList(key.name)) {
      slots.all.push_back(slotOf(key, Source::Counted));
    } else if (isAmong(name, needs)) {
      refuseMissing(key);
    }
  }
  requireCompatible(slots.all);
  boundByEachOther(slots.all);
  if (max) boundBy(*max, slots.all);
  return slots;
}

}  // namespace ringlab::tasks
