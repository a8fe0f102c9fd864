package dev.winnow.formats.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;

/** Builds a PDF from raw drawing commands. Its first page says "Hello.", and its font is /F. */
final class Pdfs {
  private final PDDocument pdf = Loader.loadPDF(Samples.pdf("Hello."));
  private final PDResources resources = new PDResources();

  Pdfs() throws IOException {
    resources.put(COSName.getPDFName("F"), new PDType1Font(Standard14Fonts.FontName.HELVETICA));
  }

  /** Adds pages that share one stream of commands. */
  Pdfs pages(int count, String commands) throws IOException {
    return pages(count, stream(commands, COSName.FLATE_DECODE));
  }

  Pdfs pages(int count, COSStream commands) {
    for (int i = 0; i < count; i++) {
      PDPage page = new PDPage();
      page.setResources(resources);
      page.setContents(new PDStream(commands));
      pdf.addPage(page);
    }
    return this;
  }

  /** Adds a blank picture of so many bytes, unpacked. */
  Pdfs picture(String name, int bytes) throws IOException {
    COSStream pixels = stream("\0".repeat(bytes), COSName.FLATE_DECODE);
    pixels.setItem(COSName.SUBTYPE, COSName.IMAGE);
    resources.put(COSName.getPDFName(name), new PDImageXObject(new PDStream(pixels), null));
    return this;
  }

  Pdfs form(String name, String commands) throws IOException {
    resources.put(
        COSName.getPDFName(name), new PDFormXObject(stream(commands, COSName.FLATE_DECODE)));
    return this;
  }

  /** Encrypts it, with no password to open it, as a ban on editing does. */
  Pdfs locked() throws IOException {
    pdf.protect(new StandardProtectionPolicy("owner", "", new AccessPermission()));
    return this;
  }

  COSStream stream(String content, COSBase filters) throws IOException {
    COSStream stream = pdf.getDocument().createCOSStream();
    try (OutputStream out = stream.createOutputStream(filters)) {
      out.write(content.getBytes(ISO_8859_1));
    }
    return stream;
  }

  byte[] bytes() throws IOException {
    try (pdf) {
      var bytes = new ByteArrayOutputStream();
      pdf.save(bytes);
      return bytes.toByteArray();
    }
  }
}
