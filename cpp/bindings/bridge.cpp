#include "bindings/bridge.hpp"

#include <new>

#include "core/refusal.hpp"

namespace ringlab::bindings {
namespace {

val refusalRecord(const Refusal& refusal) {
  const char* code = refusal.code == Refusal::Code::TooLarge ? "too_large" : "invalid_input";
  const val text = Record().set("en", refusal.english).set("zh", refusal.chinese);
  return Record().set("code", code).set("field", refusal.field).set("text", text);
}

}  // namespace

val guard(Call call, const val& args) {
  try {
    return Record().set("result", call(args));
  } catch (const Refusal& refusal) {
    return Record().set("refusal", refusalRecord(refusal));
  } catch (const std::bad_alloc&) {
    return Record().set("outOfMemory", true);
  }
}

Progress progress() {
  return Progress([](double fraction) { val::module_property("onProgress")(fraction); });
}

bool has(const val& object, const char* key) {
  return !object[key].isUndefined();
}

bool readFlag(const val& object, const char* key) {
  return object[key].isTrue();
}

double readReal(const val& object, const char* key) {
  return object[key].as<double>();
}

std::uint32_t readCount(const val& object, const char* key) {
  return static_cast<std::uint32_t>(readReal(object, key));
}

std::uint64_t readWide(const val& object, const char* key) {
  return object[key].as<std::uint64_t>();
}

Record& Record::set(const char* key, const val& value) {
  object_.set(key, value);
  return *this;
}

}  // namespace ringlab::bindings
