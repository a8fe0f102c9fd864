import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;

/** Adds the PEM certificates on stdin to those that the JDK running this file trusts. */
void main() throws Exception {
  char[] password = "changeit".toCharArray();
  Path file = Path.of(System.getProperty("java.home"), "lib", "security", "cacerts");
  KeyStore trusted = KeyStore.getInstance(file.toFile(), password);
  byte[] pem = System.in.readAllBytes();
  for (Certificate certificate :
      CertificateFactory.getInstance("X.509").generateCertificates(new ByteArrayInputStream(pem))) {
    if (trusted.getCertificateAlias(certificate) == null) {
      trusted.setCertificateEntry("system-" + UUID.randomUUID(), certificate);
    }
  }
  // The file is a hard link into conda's package cache, which must stay as it is.
  Path draft = file.resolveSibling("cacerts." + ProcessHandle.current().pid());
  try (OutputStream out = Files.newOutputStream(draft)) {
    trusted.store(out, password);
  }
  Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
}
