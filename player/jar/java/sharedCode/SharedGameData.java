package sharedCode;

import java.io.Serializable;
import java.util.List;

/** The whole file. SGhostApp.jar fixes the names of the class and its fields, and the number. */
public final class SharedGameData implements Serializable {
  private static final long serialVersionUID = 2268785397428687506L;

  public List<GameAction> ACTION_RECORD;
  public GameState gameState;
}
