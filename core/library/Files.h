#pragma once

#include "storage/Files.h"
