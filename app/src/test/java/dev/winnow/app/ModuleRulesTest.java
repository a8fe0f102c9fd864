package dev.winnow.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.Architectures.LayeredArchitecture;
import java.util.List;
import org.junit.jupiter.api.Test;

class ModuleRulesTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.winnow");

  @Test
  void modulesUseOnlyTheModulesBelowThem() {
    LayeredArchitecture modules = layeredArchitecture().consideringOnlyDependenciesInLayers();
    for (String name :
        List.of("core", "formats", "engine", "store", "workflows", "activities", "app")) {
      modules = modules.layer(name).definedBy("dev.winnow." + name + "..");
    }
    modules
        .whereLayer("core")
        .mayNotAccessAnyLayer()
        .whereLayer("formats")
        .mayOnlyAccessLayers("core")
        .whereLayer("engine")
        .mayOnlyAccessLayers("core")
        .whereLayer("store")
        .mayOnlyAccessLayers("core")
        .whereLayer("workflows")
        .mayOnlyAccessLayers("core")
        .whereLayer("app")
        .mayNotBeAccessedByAnyLayer()
        .ensureAllClassesAreContainedInArchitecture()
        .check(CLASSES);
  }

  @Test
  void coreAndWorkflowsTouchNoFileNetworkOrDatabase() {
    noClasses()
        .that()
        .resideInAnyPackage("dev.winnow.core..", "dev.winnow.workflows..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.(sql\\..*|net\\.http\\..*|net\\.\\w*Socket|nio\\.file\\.Files"
                + "|nio\\.channels\\..*|io\\.File\\w*|lang\\.ProcessBuilder)")
        .check(CLASSES);
  }

  @Test
  void eachLibraryStaysInItsModules() {
    confine("ai.djl..", "dev.winnow.engine..");
    confine("org.flywaydb..", "dev.winnow.store..");
    confine("picocli..", "dev.winnow.app..");
    confine(
        "io.temporal..", "dev.winnow.workflows..", "dev.winnow.activities..", "dev.winnow.app..");
  }

  private static void confine(String library, String... modules) {
    noClasses()
        .that()
        .resideOutsideOfPackages(modules)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(CLASSES);
  }
}
