# The HTTP server. It is a program of its own so that its libraries do not slow `hangtime check`.

SERVER_LIBS := -lmicrohttpd -lcmark-gfm-extensions -lcmark-gfm -lsqlite3 -lpq -lsodium -lcsv -pthread

$(BUILD)/obj/server/%.o: C_EXTRA := -I.

# A folder with a main.c is a program. They all share the rest.
SERVER_PROGRAMS := $(call objects,server/main.c server/teacher/*.c server/*/main.c)
SERVER_SHARED := $(filter-out $(SERVER_PROGRAMS),$(call objects,server/*.c server/*/*.c))

$(BUILD)/hangtime-teacher: $(call objects,server/teacher/*.c) $(SERVER_SHARED) $(LIBRARY)
	$(LINK) $(SERVER_LIBS) $(LIBRARY_LIBS)

$(BUILD)/hangtime-backup $(BUILD)/hangtime-restore: $(BUILD)/hangtime-%: \
		$(BUILD)/obj/server/%/main.o $(SERVER_SHARED) $(LIBRARY)
	$(LINK) $(SERVER_LIBS) $(LIBRARY_LIBS)

$(BUILD)/hangtime-server: $(call objects,server/main.c) $(SERVER_SHARED) $(LIBRARY)
	$(LINK) $(SERVER_LIBS) $(LIBRARY_LIBS)

programs: $(addprefix $(BUILD)/hangtime-,server teacher backup restore)
