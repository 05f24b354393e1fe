#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstdint>
#include <type_traits>
#include <vector>

#include "core/progress.hpp"

// Arguments arrive checked by web/engine. That matters: embind itself would wrap or truncate a bad integer.
namespace ringlab::bindings {

using emscripten::val;

/// Every call takes one object and returns plain data.
using Call = val (*)(const val& args);

/// Runs a call, and gives { result }, { refusal } or { outOfMemory }.
val guard(Call call, const val& args);

template <Call call>
void expose(const char* name) {
  emscripten::function(name, +[](const val& args) { return guard(call, args); });
}

/// Reports to the caller's onProgress.
Progress progress();

bool has(const val& object, const char* key);
bool readFlag(const val& object, const char* key);
double readReal(const val& object, const char* key);
/// From a number.
std::uint32_t readCount(const val& object, const char* key);
/// From a bigint.
std::uint64_t readWide(const val& object, const char* key);

/// From an array or typed array: of bigints where T has 64 integer bits, else of numbers.
template <class T>
std::vector<T> readNumbers(const val& object, const char* key) {
  const val list = object[key];
  std::vector<T> numbers(readCount(list, "length"));
  val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<void>("set", list);
  return numbers;
}

template <class Read>
auto readList(const val& object, const char* key, Read read) {
  const val list = object[key];
  std::vector<decltype(read(list))> items;
  for (std::uint32_t i = 0, length = readCount(list, "length"); i < length; ++i) items.push_back(read(list[i]));
  return items;
}

/// A typed array that JavaScript owns: views into WASM memory empty when it grows.
template <class T>
val typedArray(const std::vector<T>& numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).template call<val>("slice");
}

template <class T>
val toVal(const T& value) {
  if constexpr (std::is_convertible_v<T, val>) {
    return value;
  } else {
    return val(value);
  }
}

template <class Items, class Write>
val list(const Items& items, Write write) {
  val array = val::array();
  for (const auto& item : items) array.call<void>("push", toVal(write(item)));
  return array;
}

/// Builds a result object: Record().set("seat", 3).set("escapes", true)
class Record {
 public:
  Record& set(const char* key, const val& value);

  template <class T>
  Record& set(const char* key, const T& value) {
    return set(key, toVal(value));
  }

  operator val() const { return object_; }

 private:
  val object_ = val::object();
};

}  // namespace ringlab::bindings
