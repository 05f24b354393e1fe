#pragma once

// Work limits that only the solver can judge. Limits on arguments are in web/engine/fox/limits.ts.
namespace ringlab::fox::limits {}
