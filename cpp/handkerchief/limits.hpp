#pragma once

// Work limits that only the solver can judge. Limits on arguments are in web/engine/handkerchief/limits.ts.
namespace ringlab::handkerchief::limits {}
