#include "tasks/ring/faulty.hpp"

#include <algorithm>

#include "fox/detail/jumps.hpp"

namespace ringlab::tasks {
namespace {

using std::uint32_t;
using RingAsk = RingQuestion::Ask;

/// No faulty program is followed round a larger ring.
constexpr uint32_t mostSeatsRun = 1'000'000;

/// What a program prints when seat 1 counts one, and how it ends.
struct Run {
  Seats printed;
  Ending ending = Ending::Finished;
};

using Program = std::function<Run(uint32_t n, uint32_t m, const Work&)>;

Program programOf(fox::Listing listing) {
  return [=](uint32_t n, uint32_t m, const Work& work) -> Run {
    if (fox::estimateLines(listing.structure, n, m) > work.lines) return {{}, Ending::TooLong};
    fox::Machine machine;
    const Ending ending = fox::run({listing.structure, n, m, listing.edits}, machine);
    return {std::move(machine.printed), ending};
  };
}

Program programOf(Seats (*printed)(uint32_t n, uint32_t m)) {
  return [=](uint32_t n, uint32_t m, const Work&) { return Run{printed(n, m)}; };
}

Run runOn(const RingQuestion& question, const Program& program, const Work& work) {
  const std::uint64_t m = question.counted(question.m);
  if (question.n > mostSeatsRun || m > INT32_MAX) return {{}, Ending::TooLong};
  Run run = program(question.size(), static_cast<uint32_t>(m), work);
  const auto start = static_cast<uint32_t>(question.startSeat());
  for (uint32_t& seat : run.printed) seat = start == 1 ? seat : (seat + start - 2) % question.size() + 1;
  return run;
}

Answer allOf(const RingQuestion& question, const Run& run) {
  return {numbered(question, run.printed).items, {}, run.ending};
}

Answer answerFrom(const RingQuestion& question, const Run& run) {
  const bool isFinished = run.ending == Ending::Finished;
  // The stack prints nothing else.
  if (isFinished && question.ask == RingAsk::Survivor) return numbered(question, std::span(run.printed).last(1));
  // A program that needs only some removals stops before it would fail.
  if (isFinished || run.printed.size() > question.turns()) return answerAfter(question, run.printed);
  const bool printsAsItGoes = question.ask == RingAsk::Order || question.ask == RingAsk::First;
  return allOf(question, printsAsItGoes ? run : Run{{}, run.ending});
}

RingRule ruleOf(Answer (*answer)(const RingQuestion&, const Run&), Program program) {
  return [answer, program = std::move(program)](const RingQuestion& question, const Work& work) {
    return answer(question, runOn(question, program, work));
  };
}

}  // namespace

RingRule withSteps(std::uint64_t (*change)(std::uint64_t step, std::uint64_t n)) {
  return [=](const RingQuestion& question, const Work& work) {
    const std::uint64_t n = question.n > UINT64_MAX ? UINT64_MAX : static_cast<std::uint64_t>(question.n);
    RingQuestion misread = question;
    misread.counting = RingQuestion::Counting::Count;
    misread.m = change(question.counted(question.m), n);
    for (auto* list : {&misread.steps, &misread.passwords}) {
      for (std::uint64_t& step : *list) step = change(question.counted(step), n);
    }
    return misread == question ? work.right : answerOf(misread, work.progress);
  };
}

RingRule shiftedBy(int amount) {
  return [=](const RingQuestion&, const Work& work) {
    Answer answer = work.right;
    for (double& item : answer.items) item += amount;
    return answer.huge ? answerWithBig(*answer.huge + amount) : answer;
  };
}

Way<RingQuestion> running(bool (*applies)(const RingQuestion&, Method), fox::Listing listing, Symptom symptom) {
  return {applies, ruleOf(answerFrom, programOf(listing)), symptom, listing};
}

RingRule removing(Seats (*removals)(uint32_t n, uint32_t m)) {
  return ruleOf(answerFrom, programOf(removals));
}

RingRule printing(Seats (*printed)(uint32_t n, uint32_t m)) {
  return ruleOf(allOf, programOf(printed));
}

RingRule printingAll(fox::Listing listing) {
  return ruleOf(allOf, programOf(listing));
}

RingRule failingAtOne(Ending ending) {
  return [=](const RingQuestion& question, const Work& work) {
    return question.counted(question.m) == 1 ? Answer{{}, {}, ending} : work.right;
  };
}

fox::Edits editsFor(fox::Structure structure, std::string_view mistake) {
  for (const Mistake<RingQuestion>& record : RingQuestion::mistakes()) {
    for (const Way<RingQuestion>& way : record.ways) {
      if (record.id == mistake && way.listing && way.listing->structure == structure) return way.listing->edits;
    }
  }
  return {};
}

std::int32_t in32Bits(std::uint64_t number) {
  return static_cast<std::int32_t>(number);
}

std::int32_t in32Bits(const Big& number) {
  return static_cast<std::int32_t>(*number.backend().limbs());
}

Answer survivorIn32Bits(const RingQuestion& question, std::int32_t m, const Progress& progress) {
  const std::int32_t n = in32Bits(question.n);
  if (n < 1) return answerWith(question.numbering);
  const auto sum = [](std::int64_t a, std::int64_t b) { return static_cast<std::int32_t>(a + b); };
  // No sum overflows on the rings up to this size, so the fast solver can cover them.
  const std::int32_t sound = m < 1 ? 1 : std::min(n, INT32_MAX - m + 1);
  auto seat = m < 1 ? 0 : in32Bits(fox::nthOffset(sound, m, sound));
  progress.inChunks(n - sound, 1 << 20, [&](std::uint64_t begin, std::uint64_t end) {
    for (std::uint64_t i = begin; i < end; ++i) seat = sum(seat, m) % in32Bits(sound + i + 1);
  });
  return answerWith(sum(seat, std::int64_t{in32Bits(question.startSeat())} - 1) % n + std::int64_t{question.numbering});
}

Big numberIn(const Answer& answer) {
  return answer.huge.value_or(static_cast<std::int64_t>(answer.items.empty() ? 0 : answer.items[0]));
}

}  // namespace ringlab::tasks
