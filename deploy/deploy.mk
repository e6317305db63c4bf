# Ways to ship trimtab. The top Makefile includes this.
PREFIX ?= /usr/local
ENGINE ?= podman
BASE ?= debian:bookworm-slim
IMAGE ?= trimtab:$(VERSION)
LOCAL_BASE := localhost/trimtab-base
TARBALL := build/trimtab-$(VERSION).tar.gz
XPKG := build/provider-trimtab-$(VERSION).xpkg
ROOT_DIR = $(DESTDIR)$(PREFIX)
# Under share/, where each shell looks for completions.
SHELLS := bash zsh fish
COMPLETION_bash := bash-completion/completions/trimtab
COMPLETION_zsh := zsh/site-functions/_trimtab
COMPLETION_fish := fish/vendor_completions.d/trimtab.fish

.PHONY: install uninstall dist distcheck base image xpkg pod cluster

install: all
	scripts/man.sh $(OUT)/bin $(OUT)/man
	install -d "$(ROOT_DIR)/bin" "$(ROOT_DIR)/share/man/man1" \
		$(patsubst %,"$(ROOT_DIR)/share/doc/trimtab/%",docs/kinds docs/services examples)
	install -m 755 $(PROGRAMS) "$(ROOT_DIR)/bin"
	install -m 644 $(OUT)/man/*.1 "$(ROOT_DIR)/share/man/man1"
	install -m 644 README.md LICENSE "$(ROOT_DIR)/share/doc/trimtab"
	install -m 644 docs/*.* "$(ROOT_DIR)/share/doc/trimtab/docs"
	install -m 644 docs/kinds/* "$(ROOT_DIR)/share/doc/trimtab/docs/kinds"
	install -m 644 docs/services/* "$(ROOT_DIR)/share/doc/trimtab/docs/services"
	install -m 644 examples/*.yaml "$(ROOT_DIR)/share/doc/trimtab/examples"
	$(foreach name,$(SHELLS),$(OUT)/bin/trimtab completion $(name) >$(OUT)/completion.$(name) && \
		install -D -m 644 $(OUT)/completion.$(name) "$(ROOT_DIR)/share/$(COMPLETION_$(name))" &&) true

uninstall:
	rm -f $(patsubst %,"$(ROOT_DIR)/bin/%",$(notdir $(PROGRAMS)))
	rm -f "$(ROOT_DIR)/share/man/man1/trimtab.1" "$(ROOT_DIR)/share/man/man1/"trimtab-*.1
	rm -f $(foreach name,$(SHELLS),"$(ROOT_DIR)/share/$(COMPLETION_$(name))")
	rm -rf "$(ROOT_DIR)/share/doc/trimtab"

dist:
	@mkdir -p build
	git archive --prefix trimtab-$(VERSION)/ --output $(TARBALL) HEAD

distcheck: dist deps
	scripts/distcheck.sh $(TARBALL)

# A base for the image that needs no registry.
base:
	@scripts/deps.sh base
	@mkdir -p build
	mmdebstrap --variant=apt bookworm build/base.tar
	$(ENGINE) import build/base.tar $(LOCAL_BASE)
	@rm build/base.tar

image:
	@[ $(ENGINE) != podman ] || scripts/deps.sh podman
	$(ENGINE) build --network host --build-arg BASE=$(BASE) --file deploy/Containerfile --tag $(IMAGE) .

xpkg: image
	@mkdir -p build
	@rm -f build/image.tar
	$(ENGINE) save --output build/image.tar $(IMAGE)
	$(ENGINE) run --rm --network none $(IMAGE) crds $(if $(KINDS),--kinds $(KINDS)) >build/crds.yaml
	python3 scripts/xpkg.py build/image.tar $(if $(BESIDE),--beside,build/crds.yaml) $(XPKG) $(KINDS)
	@rm build/image.tar build/crds.yaml

# Builds the image and runs the package under podman, as root, against the test rig.
pod: export CONTAINERS_CONF := $(CURDIR)/tests/containers/containers.conf
pod: deps
	@scripts/deps.sh base
	@podman image exists $(LOCAL_BASE) || $(MAKE) base
	@$(MAKE) xpkg BASE=$(LOCAL_BASE)
	@$(MAKE) -j$(JOBS) all
	TRIMTAB_BIN=build/bin IMAGE=$(IMAGE) XPKG=$(XPKG) $(TOOLS)/python -m pytest tests/containers $(PYTEST_ARGS)

# A cluster of one node with a real kubelet, as root. It upgrades from the commit PREVIOUS, if the checkout has that.
PREVIOUS := 760cb40
cluster: deps
	@scripts/deps.sh cluster
	@$(MAKE) -j$(JOBS) all
	@[ -n "$(KEEP)" ] || ! git cat-file -e $(PREVIOUS) 2>/dev/null || $(MAKE) build/cluster/$(PREVIOUS)/build/bin/trimtab
	@TRIMTAB_BIN=$(OUT)/bin PYTHONPATH=tests $(TOOLS)/python -m cluster $(if $(KEEP),--keep,$(PYTEST_ARGS))

build/cluster/%/build/bin/trimtab:
	@mkdir -p build/cluster/$*
	git archive $* | tar -x -C build/cluster/$*
	$(MAKE) -j$(JOBS) -C build/cluster/$* OUT=build all
