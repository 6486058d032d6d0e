// Keeping other sites from driving this server through a visitor's browser.
#pragma once

#include "server/http/request.h"

// Whether Host is an address or one of our names. Any other name may be a stranger's that has been
// pointed at this machine (DNS rebinding).
bool origin_host_is_ours(const Request *request);

// Whether a browser sent this for another site's page. Other programs name no page, and pass.
bool origin_is_foreign(const Request *request);

// Whether the page came over TLS, through a proxy.
bool origin_is_secure(const Request *request);
