#pragma once

/// The program. Runs once memory is ready, and returns whether all went well.
bool run();
