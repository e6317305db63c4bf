# The fuzz targets: see docs/reliability.md. FUZZ=1 builds with clang, into build/fuzz.
FUZZ_TARGETS ?= $(patsubst tests/fuzz/corpus/%,%,$(sort $(wildcard tests/fuzz/corpus/*)))
FUZZ_SECONDS ?= 60

.PHONY: fuzz fuzz-check fuzz-build fuzzers

fuzz: fuzz-build
	@scripts/fuzz.sh $(FUZZ_SECONDS) $(FUZZ_TARGETS)

fuzz-check: fuzz-build
	@scripts/fuzz.sh check $(FUZZ_TARGETS)

fuzz-build:
	@scripts/deps.sh fuzz
	@$(MAKE) -j$(JOBS) SANITIZE= FUZZ=1 fuzzers

ifdef FUZZ
fuzz_parts = $(patsubst %,$(OUT)/obj/tests/fuzz/%.o,$(1))
fuzz_archives = $(call archives,$(1) engine common)
# The linker sends every call of a function that a part marks with STAND_IN to that part.
fuzz_sources = $(patsubst $(OUT)/obj/%.o,%.c,$(filter %.o,$^))
fuzz_wraps = $(shell sed -n 's/^STAND_IN(\(.*\));/-Wl,--wrap=\1/p' $(fuzz_sources))

fuzzers: $(FUZZ_TARGETS:%=$(OUT)/bin/%)

$(STAGES:%=$(OUT)/obj/%/main.o): CPPFLAGS += -Dmain=stage_entry -Wno-missing-prototypes
# Coverage of the harness would only distract the fuzzer.
$(OUT)/obj/tests/fuzz/%.o: MODE += -fno-sanitize=fuzzer-no-link

$(STAGES:%=$(OUT)/bin/%): $(OUT)/bin/%: $(call fuzz_parts,fuzz_stage world mutate) $(OUT)/obj/%/main.o \
		$$(call fuzz_archives,$$*)
	$(call link,-fsanitize=fuzzer $(fuzz_wraps))

$(addprefix $(OUT)/bin/,step reply journal): $(OUT)/bin/%: $(call fuzz_parts,fuzz_% lifecycle invent world mutate) \
		$(call fuzz_archives,planner executor)
	$(call link,-fsanitize=fuzzer $(fuzz_wraps))

$(OUT)/bin/watch: $(call fuzz_parts,fuzz_watch world mutate) $(call fuzz_archives,watcher)
	$(call link,-fsanitize=fuzzer $(fuzz_wraps))

$(OUT)/bin/kubeconfig: $(call fuzz_parts,fuzz_kubeconfig world) $(call fuzz_archives,watcher)
	$(call link,-fsanitize=fuzzer $(fuzz_wraps))

$(OUT)/bin/manifests: $(call fuzz_parts,fuzz_manifests world) $(call fuzz_archives,cli watcher)
	$(call link,-fsanitize=fuzzer $(fuzz_wraps))

$(OUT)/bin/pgp: $(call fuzz_parts,fuzz_pgp world) $(call fuzz_archives,)
	$(call link,-fsanitize=fuzzer $(fuzz_wraps))

$(OUT)/bin/event: $(call fuzz_parts,fuzz_event world) $(call fuzz_archives,planner)
	$(call link,-fsanitize=fuzzer $(fuzz_wraps))

$(OUT)/bin/credentials: $(call fuzz_parts,fuzz_credentials world) $(call fuzz_archives,executor)
	$(call link,-fsanitize=fuzzer $(fuzz_wraps))
endif
