// What all requests share. main.c owns it, and each part guards itself against threads.
#pragma once

#include "server/content/assets.h"
#include "server/http/connections.h"
#include "server/metrics.h"
#include "server/options.h"
#include "server/pool.h"
#include "server/store/store.h"

typedef struct {
    Options options;
    Assets assets;
    Connections *connections;
    Metrics *metrics;
    Pool *pool;
    Store *store;
} Server;
