#pragma once

// Work limits that only the solver can judge. Limits on arguments are in web/engine/balls/limits.ts.
namespace ringlab::balls::limits {}
