package dev.pqbench.pqc.crypto.bc;

import dev.pqbench.pqc.crypto.MessageAuthenticator;
import javax.crypto.SecretKey;
import org.bouncycastle.crypto.engines.TwofishEngine;
import org.bouncycastle.crypto.macs.CMac;
import org.bouncycastle.crypto.params.KeyParameter;

/** CMAC over Twofish, which Bouncy Castle has only in its lightweight API. */
public final class TwofishCmac implements MessageAuthenticator {
  private final CMac cmac = new CMac(new TwofishEngine());

  @Override
  public byte[] mac(SecretKey key, byte[] message) {
    cmac.init(new KeyParameter(key.getEncoded()));
    cmac.update(message, 0, message.length);
    byte[] tag = new byte[cmac.getMacSize()];
    cmac.doFinal(tag, 0);
    return tag;
  }
}
