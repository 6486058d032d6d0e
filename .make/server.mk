# The HTTP server. It is a program of its own so that its libraries do not slow `hangtime check`.

SERVER_LIBS := -lmicrohttpd -lcmark-gfm-extensions -lcmark-gfm -lsqlite3 -lsodium -pthread

$(BUILD)/obj/server/%.o: C_EXTRA := -I.

$(BUILD)/hangtime-server: $(call objects,server/*.c server/*/*.c) $(LIBRARY)
	$(LINK) $(SERVER_LIBS) $(LIBRARY_LIBS)

programs: $(BUILD)/hangtime-server
