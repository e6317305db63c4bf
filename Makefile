# Plain `make` needs only a C compiler and the libraries in PACKAGES. `make deps` installs the rest.
VERSION := 0.2.0
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory

PACKAGES := libzmq libcurl libcrypto jansson lmdb expat yaml-0.1 libmicrohttpd liblz4
STAGES := watcher resolver planner executor
TOOLS := .tools/bin

# TESTING=1 builds into build/test, with the crash points of common/util/testing.h.
# SANITIZE=1 builds the same into build/asan, under ASan and UBSan.
ifdef SANITIZE
OUT ?= build/asan
MODE := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer -DTRIMTAB_TESTING
# The tests start thousands of processes, and these spare each a third of its page faults. Clang links so unasked.
QUICK_START := -no-pie $(if $(findstring clang,$(shell $(CC) --version)),,-static-libasan -static-libubsan)
else ifdef TESTING
OUT ?= build/test
MODE := -O1 -g1 -DTRIMTAB_TESTING
else ifdef FUZZ
OUT ?= build/fuzz
override CC := clang
MODE := -O1 -gline-tables-only -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all \
	-fno-sanitize-coverage=stack-depth -fno-omit-frame-pointer -DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
else
OUT ?= build
MODE := -O2 -g -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2 -fstack-protector-strong -fstack-clash-protection
endif

WARNINGS := -Wall -Wextra -Wshadow -Wformat=2 -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wundef \
	-Wno-missing-field-initializers -Wno-missing-braces $(if $(WERROR)$(SANITIZE)$(TESTING),-Werror)
GEN := $(OUT)/gen
LANGUAGE := -std=c17 -D_GNU_SOURCE -I. -I$(GEN) -DTRIMTAB_VERSION='"$(VERSION)"' \
	$(shell pkg-config --cflags $(PACKAGES) 2>/dev/null)
LINK := -pie -Wl,-z,relro,-z,now,-z,noexecstack -Wl,--as-needed
LIBS := $(shell pkg-config --libs $(PACKAGES) 2>/dev/null)

sources = $(sort $(shell find $(1) -name '*.c'))
objects = $(patsubst %.c,$(OUT)/obj/%.o,$(filter-out %/main.c,$(call sources,$(1))))
PROGRAMS := $(OUT)/bin/trimtab $(STAGES:%=$(OUT)/bin/trimtab-%)
UNITS := $(patsubst tests/unit/%.c,$(OUT)/tests/%,$(wildcard tests/unit/test_*.c))
HELPERS := $(OUT)/tests/print_endpoints $(OUT)/tests/print_fields $(OUT)/tests/stepper
archives = $(patsubst %,$(OUT)/lib/lib%.a,$(1))
ARCHIVES := $(call archives,cli $(STAGES) engine common)
C_FILES = $(sort $(shell find common kinds kindc cli $(STAGES) tests -name '*.[ch]'))

.PHONY: all libraries deps units unit test demo bench chaos conformance oracle recordings upstream-examples grades lint tidy format docs clean
.SECONDARY:
.SECONDEXPANSION:
.DELETE_ON_ERROR:

all: $(PROGRAMS)

libraries:
	@pkg-config --print-errors --exists $(PACKAGES) || { echo "C libraries are missing: run 'make deps'."; exit 1; }

$(OUT)/obj/%.o: %.c Makefile | libraries
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(CC) $(LANGUAGE) $(WARNINGS) $(MODE) -fPIE $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

# The watcher, the resolver and the executor link only the first, and so no table or hook of AWS's.
MEMBERS_common = $(filter-out $(MEMBERS_engine),$(call objects,common)) $(OUT)/obj/$(GEN)/schemas.o
MEMBERS_engine = $(call objects,common/engine kinds) $(OUT)/obj/$(GEN)/kinds.o

$(OUT)/lib/lib%.a: $$(or $$(MEMBERS_$$*),$$(call objects,$$*))
	@mkdir -p $(@D)
	@rm -f $@
	@$(AR) qcs $@ $^

define link
	@mkdir -p $(@D)
	@echo "LD $@"
	@$(CC) $(MODE) $(CFLAGS) $(LINK) $(LDFLAGS) $(filter %.o,$^) $(filter %.a,$^) $(LIBS) $(1) -o $@
endef

$(PROGRAMS): private LINK += $(QUICK_START)

$(OUT)/bin/trimtab: $(OUT)/obj/cli/main.o $(call archives,cli engine common)
	$(link)

$(OUT)/bin/trimtab-planner: $(OUT)/obj/planner/main.o $(call archives,planner engine common)
	$(link)

$(OUT)/bin/trimtab-%: $(OUT)/obj/%/main.o $(call archives,% common)
	$(link)

include kindc/kindc.mk

$(OUT)/tests/%: $(OUT)/obj/tests/unit/%.o $(OUT)/obj/tests/unit/support.o $(ARCHIVES)
	$(call link,-lcmocka)

$(OUT)/tests/test_model: $(call objects,tests/model)

STEPPER_WRAPS := -Wl,--wrap=clock_wall,--wrap=dispatch_call
$(OUT)/tests/stepper: $(call objects,tests/life) $(ARCHIVES)
	$(call link,$(STEPPER_WRAPS))

deps:
	@scripts/deps.sh all

units: $(UNITS) $(HELPERS)

unit: units $(UNITS:%=%.run)

$(OUT)/tests/%.run: $(OUT)/tests/%
	@$<

# FULL=1, which CI uses, runs every test under the sanitizers. PYTEST_ARGS chooses among all of them.
SAMPLE := -m 'not full' --ignore tests/e2e/services
test: deps
	@$(MAKE) -j$(JOBS) --output-sync $(if $(FULL),SANITIZE=1,TESTING=1) unit all
	TRIMTAB_BIN=build/$(if $(FULL),asan,test)/bin $(TOOLS)/python -m pytest -n 4 --dist worksteal \
		$(or $(PYTEST_ARGS),$(if $(FULL),,$(SAMPLE)))

demo: deps
	@$(MAKE) -j$(JOBS) all
	@TRIMTAB_BIN=build/bin PYTHONPATH=tests $(TOOLS)/python -m demo $(if $(KEEP),--keep)

bench: deps
	@scripts/deps.sh oracle
	@$(MAKE) -j$(JOBS) all
	@TRIMTAB_BIN=build/bin PYTHONPATH=tests $(TOOLS)/python -m bench $(BENCH_ARGS)

chaos: deps
	@$(MAKE) -j$(JOBS) SANITIZE=1 all
	@TRIMTAB_BIN=build/asan/bin PYTHONPATH=tests $(TOOLS)/python -m chaos $(CHAOS_ARGS)

# With exec, a SIGTERM that make passes on reaches the run, which then cleans up.
conformance: deps
	@$(MAKE) -j$(JOBS) TESTING=1 all build/test/tests/stepper build/test/tests/print_fields
	@exec env TRIMTAB_BIN=build/test/bin PYTHONPATH=tests $(TOOLS)/python -m conformance $(CONFORMANCE_ARGS)

oracle: deps
	@scripts/deps.sh oracle
	@$(MAKE) -j$(JOBS) SANITIZE=1 all units
	TRIMTAB_BIN=build/asan/bin $(TOOLS)/python -m pytest -n 4 tests/oracle $(PYTEST_ARGS)

grades: deps
	@scripts/deps.sh oracle
	@$(MAKE) -j$(JOBS) SANITIZE=1 all units
	TRIMTAB_BIN=build/asan/bin PYTHONPATH=tests $(TOOLS)/python -m grading --jobs 4 $(GRADES_ARGS)
	@$(MAKE) docs

recordings: deps
	@test -n "$(CUSTODIAN_DIR)$(LOCALSTACK_DIR)" || { echo "Set CUSTODIAN_DIR or LOCALSTACK_DIR: see docs/evidence.md."; exit 1; }
	@$(MAKE) -j$(JOBS) SANITIZE=1 all
	TRIMTAB_BIN=build/asan/bin $(TOOLS)/python -m pytest -n 4 tests/recordings $(PYTEST_ARGS)

upstream-examples: deps
	@test -n "$(UPSTREAM)" || { echo "Set UPSTREAM: see docs/evidence.md."; exit 1; }
	@$(MAKE) -j$(JOBS) SANITIZE=1 all units
	TRIMTAB_BIN=build/asan/bin $(TOOLS)/python -m pytest -n $(JOBS) tests/upstream_examples $(PYTEST_ARGS)

include tests/fuzz/fuzz.mk

lint: deps
	$(TOOLS)/clang-format --dry-run --Werror $(C_FILES)
	@$(MAKE) -j$(JOBS) OUT=build/lint WERROR=1 all units tidy
	$(TOOLS)/python scripts/layers.py . build/lint
	$(TOOLS)/ruff check .
	$(TOOLS)/ruff format --check .
	$(TOOLS)/mypy
	$(TOOLS)/shellcheck .ci/run scripts/*.sh

tidy: $(patsubst %.c,$(OUT)/tidy/%.ok,$(filter %.c,$(C_FILES)))

$(OUT)/tidy/%.ok: %.c $(OUT)/obj/%.o .clang-tidy
	@mkdir -p $(@D)
	@echo "TIDY $<"
	@$(TOOLS)/clang-tidy --quiet $< -- $(LANGUAGE) -DTRIMTAB_TESTING >$@.log 2>&1 || { cat $@.log; exit 1; }
	@touch $@

format: deps
	$(TOOLS)/clang-format -i $(C_FILES)
	$(TOOLS)/ruff format .

# Everything in the repository that is made from the tables or the chart.
docs: $(OUT)/bin/trimtab deps
	$(OUT)/bin/trimtab kinds --index >docs/kinds.md
	@mkdir -p docs/kinds
	for service in $(basename $(notdir $(wildcard api/upstream/*))); do \
		$(OUT)/bin/trimtab kinds --service $$service >docs/kinds/$$service.md || exit 1; done
	$(TOOLS)/python scripts/packages.py $(KINDC) >docs/packages.md
	$(OUT)/bin/trimtab kinds -o json >deploy/chart/types.json
	$(TOOLS)/helm template trimtab deploy/chart --namespace crossplane-system >deploy/manifests/trimtab.yaml

include deploy/deploy.mk

clean:
	rm -rf build

-include $(shell find $(OUT)/obj -name '*.d' 2>/dev/null)
