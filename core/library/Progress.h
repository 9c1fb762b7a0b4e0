#pragma once

#include "storage/Progress.h"
