package dev.winnow.app.doctor;

import com.google.common.base.Ascii;
import dev.winnow.app.cli.Cli;
import dev.winnow.app.model.ModelService;
import dev.winnow.app.worker.Role;
import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code winnow doctor}. It exits with 1 if a check fails. */
@Command(
    name = "doctor",
    description = "Checks the servers, the workers, and this machine's device against its CPU.",
    sortOptions = false)
public final class DoctorCommand implements Callable<Integer> {
  enum Part {
    SETUP,
    DEVICE
  }

  @Option(names = "--only", paramLabel = "PART", description = "setup or device. Default: both.")
  private @Nullable Part only;

  @Option(
      names = "--model",
      paramLabel = "M",
      description = "The id or folder to check the device with. Default: the sessions' model.")
  private @Nullable String model;

  @Option(names = "--json", description = "Prints a line of JSON for each check.")
  private boolean json;

  @Option(names = "--probe", hidden = true)
  private boolean probe;

  private final Cli cli;
  private boolean failed;

  DoctorCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public Integer call() {
    var device =
        new DeviceCheck(
            cli.services().settings(),
            model != null ? model : new ModelService(cli).defaultSessionModel());
    if (probe) {
      cli.printJson(device.probe());
      return 0;
    }
    Set<Part> parts = only == null ? EnumSet.allOf(Part.class) : Set.of(only);
    var setup = new SetupChecks(cli.services());
    check("machine", setup::machine);
    if (parts.contains(Part.SETUP)
        && check("database", setup::database)
        && check("temporal", setup::temporal)) {
      for (Role role : Role.values()) {
        check(Ascii.toLowerCase(role.name()) + " workers", () -> setup.workers(role));
      }
    }
    if (parts.contains(Part.DEVICE)) {
      check("device", device::run);
    }
    return failed ? 1 : 0;
  }

  private boolean check(String name, Supplier<String> work) {
    Finding finding = Finding.of(name, work);
    if (json) {
      cli.printJson(finding);
    } else {
      cli.out().printf("%-6s %-16s %s%n", finding.ok() ? "ok" : "FAILED", name, finding.detail());
    }
    failed |= !finding.ok();
    return finding.ok();
  }
}
