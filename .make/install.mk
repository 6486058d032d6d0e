# Installing, and the Debian package. docs/installing.md has the layout.

PREFIX ?= /usr/local
DESTDIR ?=

.PHONY: install uninstall deb

install: all
	@BUILD="$(BUILD)" .package/install "$(DESTDIR)" "$(PREFIX)"
	@echo "Installed $(DESTDIR)$(PREFIX)/bin/hangtime"

uninstall:
	@.package/uninstall "$(DESTDIR)" "$(PREFIX)"

deb: all
	@.make/setup deb
	@BUILD="$(BUILD)" .package/deb $(VERSION)
