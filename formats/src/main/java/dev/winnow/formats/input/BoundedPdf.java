package dev.winnow.formats.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.IdentityHashMap;
import org.apache.commons.io.output.ThresholdingOutputStream;
import org.apache.commons.io.output.UnsynchronizedByteArrayOutputStream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.filter.FilterFactory;
import org.apache.pdfbox.io.RandomAccessReadBufferedFile;
import org.apache.pdfbox.pdfparser.PDFParser;
import org.apache.pdfbox.pdmodel.common.PDStream;

/** Parses a PDF, and measures each stream before PDFBox unpacks it, which it does without bound. */
final class BoundedPdf extends PDFParser {
  /** What a use of a stream costs besides its bytes, so that empty ones count too. */
  private static final int BYTES_A_USE = 100;

  private final Input input;
  private final IdentityHashMap<COSStream, Long> sizes = new IdentityHashMap<>();
  private long allowance;

  BoundedPdf(Input input) throws IOException {
    super(input.closing(new RandomAccessReadBufferedFile(input.file())));
    this.input = input;
    allowance =
        Math.max(Limits.FREE_PDF_EXPANSION_BYTES, Files.size(input.file()) * Limits.EXPANSION);
  }

  /** Counts a stream each time it is drawn: pages can share one, and forms can nest. */
  void use(COSStream stream) {
    spend(sizes.getOrDefault(stream, 0L) + BYTES_A_USE);
  }

  /** Cross-reference streams come only this way. They are never encrypted. */
  @Override
  protected COSStream parseCOSStream(COSDictionary dictionary) throws IOException {
    COSStream stream = super.parseCOSStream(dictionary);
    if (securityHandler == null) {
      measure(stream);
    }
    return stream;
  }

  /** By now an encrypted stream has been decrypted. */
  @Override
  public COSBase dereferenceCOSObject(COSObject reference) throws IOException {
    COSBase object = super.dereferenceCOSObject(reference);
    if (object instanceof COSStream stream && !sizes.containsKey(stream)) {
      measure(stream);
    }
    return object;
  }

  private void measure(COSStream stream) throws IOException {
    // A picture may well unpack to a thousand times its size. It is not read, so it stays packed.
    if (COSName.IMAGE.equals(stream.getItem(COSName.SUBTYPE))) {
      stream.removeItem(COSName.FILTER);
    }
    long size = stream.getLength();
    InputStream packed = stream.createRawInputStream();
    int index = 0;
    for (COSName filter : new PDStream(stream).getFilters()) {
      var unpacked = UnsynchronizedByteArrayOutputStream.builder().get();
      try (InputStream source = packed) {
        FilterFactory.INSTANCE.getFilter(filter).decode(source, bounded(unpacked), stream, index++);
      } catch (IOException e) {
        // PDFBox would log it, and go on without the page.
        throw new UncheckedIOException(e);
      }
      size = unpacked.size();
      spend(size);
      packed = unpacked.toInputStream();
    }
    packed.close();
    sizes.put(stream, size);
  }

  private OutputStream bounded(OutputStream target) {
    return new ThresholdingOutputStream(
        Limits.PDF_STREAM_BYTES,
        _ -> {
          throw input.bad(
              "has a part that unpacks to over the limit of %d MB. Save it as plain text."
                  .formatted(Limits.PDF_STREAM_BYTES >> 20));
        },
        _ -> target);
  }

  private void spend(long bytes) {
    allowance -= bytes;
    if (allowance < 0) {
      throw input.bad(
          "unpacks to over the limit of %d times its size. Save it as plain text."
              .formatted(Limits.EXPANSION));
    }
  }
}
