#include <optional>
#include <utility>

#include "balls/coach.hpp"
#include "balls/search_counts.hpp"
#include "bindings/balls.hpp"

namespace ringlab::bindings {
namespace {

using namespace balls;

/// A scene asks about one game at every step, and a table with no period can take seconds to fill.
Table& keptTable(const val& args) {
  static std::optional<Table> kept;
  Game game = readBallGame(args);
  if (!kept || kept->game() != game) kept.emplace(std::move(game));
  return *kept;
}

val outlookRecord(const Outlook& outlook) {
  Record record;
  record.set("take", outlook.take).set("verdict", verdictSign(outlook.verdict));
  if (outlook.remaining != Outlook::uncounted) record.set("remaining", static_cast<std::uint32_t>(outlook.remaining));
  return record;
}

val follow(const val& args) {
  Table& table = keptTable(args);
  const Position start{readBig(args, "n"), readHands(args)};
  table.cover(start.pile, "n", progress());
  Coach coach(table, start);
  const Line line = coach.follow(readNumbers<std::uint32_t>(args, "takes"), readCount(args, "extra"));
  Random random(readWide(args, "seed") + line.positions.size());
  return Record()
      .set("positions", list(line.positions, outlookRecord))
      .set("options", list(coach.options(line.end), outlookRecord))
      .set("best", coach.best(line.end).take)
      .set("casual", coach.casual(line.end, random));
}

val strip(const val& args) {
  Table& table = keptTable(args);
  // A page waits only a moment for a period that its piles do not need.
  table.growTo(table.pileLimit() / 16, progress());
  table.cover(readBig(args, "last"), "n", progress());
  Big pile = readBig(args, "first");
  val verdicts = val::array();
  for (std::uint32_t left = readCount(args, "count"); left-- > 0; pile += 1U) {
    for (unsigned hands = 0; hands < 4; ++hands) {
      verdicts.call<void>("push", verdictSign(table.verdict(table.standIn(pile), Hands::numbered(hands))));
    }
  }
  Record result;
  result.set("verdicts", verdicts).set("searched", table.size() - 1);
  if (table.cycle() == 0) return result;
  return result.set("opening", periodRecord(leastPeriod(table, Watched::Opening)))
      .set("whole", periodRecord(leastPeriod(table, Watched::AllHands)));
}

val searches(const val& args) {
  const SearchCounts counts = countSearches(readBallGame(args), readCount(args, "n"));
  return Record()
      .set("plain", typedArray(counts.plain))
      .set("holdings", typedArray(counts.holdings))
      .set("parities", typedArray(counts.parities));
}

}  // namespace

EMSCRIPTEN_BINDINGS(balls_scenes) {
  expose<follow>("balls.follow");
  expose<strip>("balls.strip");
  expose<searches>("balls.searches");
}

}  // namespace ringlab::bindings
